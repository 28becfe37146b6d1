package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.relmine.core.settings.JoinSettings.THRESHOLD;
import static org.relmine.core.settings.RunSettings.THREADS;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.apache.avro.file.DataFileStream;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.core.InputException;
import org.relmine.core.join.Match;
import org.relmine.core.join.WarmUp;
import org.relmine.core.settings.Settings;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.workflows.MainWorkflow;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.join.FvecsStage;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.store.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the MapReduce join on vectors from any source. */
@Command(name = "join", description = "List the pairs of vectors whose cosine reaches a threshold.")
final class JoinCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--vectors",
      required = true,
      paramLabel = "FILE",
      description = "The vectors, in fvecs format.")
  Path vectors;

  @Option(
      names = "--threshold",
      required = true,
      paramLabel = "T",
      description = "The lowest cosine to list.")
  double threshold;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The TSV file to write: two row numbers from 0, and their cosine.")
  Path output;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Tasks at a time. The default is one per core.")
  @Nullable Integer threads;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Sets join.recall, join.block-size or seed.")
  Map<String, String> given = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException {

    WarmUp.start();
    Path target = checkedOutput();
    // Beside the target, because a rename is atomic only within one file system.
    Path unfinished = target.resolveSibling(".relmine-" + UUID.randomUUID());
    Path folder = Files.createTempDirectory("relmine-join-");
    String summary;
    try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
      Path file = seekable(folder);
      Stage join = JoinStage.allPairs(new org.apache.hadoop.fs.Path(file.toUri()));
      Result result =
          new LocalRunner(settings(join))
              .run(
                  List.of(new FvecsStage(file), join),
                  new org.apache.hadoop.fs.Path(folder.resolve("result").toUri()),
                  progress.withoutStages());
      try (Writer out = Files.newBufferedWriter(unfinished, UTF_8)) {
        writePairs(result, out);
      }
      Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
      summary = join.summary(result.manifest(join.name()));
    } finally {
      Files.deleteIfExists(unfinished);
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    spec.commandLine().getErr().println(summary);
    return ExitCode.OK;
  }

  /** Tasks read their own parts of the vectors, which a pipe does not allow. */
  private Path seekable(Path folder) throws IOException {
    if (!Files.isReadable(vectors) || Files.isRegularFile(vectors) || Files.isDirectory(vectors)) {
      return vectors;
    }
    Path copy = folder.resolve("piped.fvecs");
    try (InputStream in = new FileInputStream(vectors.toFile())) {
      Files.copy(in, copy);
    }
    return copy;
  }

  private Settings settings(Stage join) {
    given.put(THRESHOLD.key(), Double.toString(threshold));
    if (threads != null) {
      given.put(THREADS.key(), threads.toString());
    }
    return new Settings(MainWorkflow.settings(List.of(join)), Settings.Preset.DEFAULT, given);
  }

  /** Finds a bad output path before the join has spent any time. */
  private Path checkedOutput() throws IOException {
    boolean exists = Files.exists(output);
    if (exists && !Files.isRegularFile(output)) {
      throw new InputException(output + " is not a regular file", "give a file name as --output");
    }
    if (exists && Files.exists(vectors) && Files.isSameFile(output, vectors)) {
      throw new InputException(output + " holds the vectors", "give another file as --output");
    }
    Path target = exists ? output.toRealPath() : output.toAbsolutePath();
    Path parent = target.getParent();
    if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
      throw new InputException(
          "cannot write to " + output, "give a file in a folder that exists and is writable");
    }
    return target;
  }

  private static void writePairs(Result result, Writer out) throws IOException {
    out.write("row\tother\tcosine\n");
    for (FileStatus file : AvroFolders.files(result.conf(), result.folder(JoinStage.NEIGHBOURS))) {
      try (DataFileStream<Neighbours> lists =
          AvroFolders.open(result.conf(), file.getPath(), Neighbours.class)) {
        for (Neighbours list : lists) {
          list.getNeighbours().sort(Comparator.comparingInt(Neighbour::getOther));
          StringBuilder lines = new StringBuilder();
          for (Neighbour other : list.getNeighbours()) {
            lines.append(list.getPattern()).append('\t').append(other.getOther()).append('\t');
            lines.append(Match.format(other.getCosine())).append('\n');
          }
          out.append(lines);
        }
      }
    }
  }
}
