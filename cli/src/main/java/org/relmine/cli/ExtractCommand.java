package org.relmine.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Extraction;
import org.relmine.cli.export.ExportFormat;
import org.relmine.cli.export.FactTables;
import org.relmine.core.InputException;
import org.relmine.core.extract.Extractor;
import org.relmine.core.extract.Model;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.ExtractSettings;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.Settings;
import org.relmine.core.text.DocumentParser;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.extract.Models;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.InputCheck;
import org.relmine.workflows.parse.InputFiles;
import org.relmine.workflows.store.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "extract",
    description = {
      "Apply a result to new text, and write the facts that it states.",
      "It reads standard input or --input. With --output it is a map-only job: here, under 'hadoop jar', or with --submit under Oozie."
    })
final class ExtractCommand implements Callable<Integer> {
  private static final String STDIN = "stdin";

  @Spec private CommandSpec spec;
  @Mixin private ResultArgument source;

  @Option(
      names = "--input",
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders or globs, as for run.")
  private List<String> inputs = List.of();

  @Option(
      names = "--output",
      paramLabel = "OUT",
      description = "A new or empty folder, or the output of an earlier extract.")
  private @Nullable Path output;

  @Option(
      names = "--format",
      paramLabel = "tsv|csv|jsonl",
      description = "How to write to standard output (default: tsv).")
  private @Nullable ExportFormat format;

  @Option(names = "--json", description = "The same as --format jsonl.")
  private boolean json;

  @Option(
      names = "--min-confidence",
      paramLabel = "C",
      description = "From 0 to 1 (default: the result's relations.min-confidence).")
  private @Nullable String minConfidence;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A parse.* or run.* setting, such as parse.encoding=shift_jis.")
  private Map<String, String> given = new LinkedHashMap<>();

  @Option(names = "--submit", description = "Run the job as an Oozie workflow, and print its id.")
  private boolean submit;

  @Option(names = "--wait", description = "Follow the submitted workflow to its end.")
  private boolean wait;

  @Mixin private JobOptions jobOptions;
  @Mixin private OozieOptions oozie;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if ((wait && !submit) || (submit && output == null)) {
      throw new InputException(
          "an Oozie workflow needs more", "give --input, --output and --submit");
    }
    if (json && format != null) {
      throw new InputException("--json and --format each choose the output", "give one of them");
    }
    Result result = source.open();
    Map<String, String> values = values(result);
    if (output != null) {
      if (inputs.isEmpty() || json || format != null) {
        throw new InputException(
            "a job reads files and stores its facts",
            "give --input and no format; 'relmine export OUT extracted' writes them out");
      }
      RunRequest request =
          new RunRequest(
              Workflow.EXTRACT,
              inputs,
              output,
              Settings.Preset.DEFAULT,
              values,
              null,
              RunRequest.DEFAULT_DONE_FLAG);
      return submit
          ? new Submitter(spec, new RedoOptions(), jobOptions, oozie, wait).submit(request)
          : RunCommand.run(spec, request, new RedoOptions());
    }
    Configuration conf =
        new LocalRunner(new Settings(Workflow.EXTRACT.settings(), Settings.Preset.DEFAULT, values))
            .conf();
    if (!inputs.isEmpty()) {
      return write(result, conf, InputFiles.list(conf, inputs), UnaryOperator.identity());
    }
    // The readers look at a file's start more than once, which a pipe does not allow.
    java.nio.file.Path copy = Files.createTempFile("relmine-", "");
    copy.toFile().deleteOnExit();
    try (OutputStream out = Files.newOutputStream(copy)) {
      System.in.transferTo(out);
    }
    UnaryOperator<String> renamed = text -> text.replace(copy.toString(), STDIN);
    try {
      return write(
          result,
          conf,
          List.of(FileSystem.getLocal(conf).getFileStatus(new Path(copy.toUri()))),
          renamed);
    } catch (InputException e) {
      throw e.reworded(renamed);
    }
  }

  /** New text is parsed as the corpus was, although its files may be of another kind. */
  private Map<String, String> values(Result result) throws IOException {
    Map<String, String> values = new LinkedHashMap<>();
    for (Setting<?> setting : ParseSettings.ALL) {
      if (setting.equals(ParseSettings.LANGUAGE) || !ParseSettings.READING.contains(setting)) {
        values.put(setting.key(), setting.text(result));
      }
    }
    values.put(
        ExtractSettings.MIN_CONFIDENCE.key(),
        Objects.requireNonNullElse(minConfidence, RelationSettings.MIN_CONFIDENCE.text(result)));
    values.put(ExtractSettings.RESULT.key(), result.root().toString());
    source
        .shownNight()
        .ifPresent(night -> values.put(ExtractSettings.NIGHT.key(), night.toString()));
    values.putAll(given);
    return values;
  }

  private int write(
      Result result, Configuration conf, List<FileStatus> files, UnaryOperator<String> renamed)
      throws IOException {
    InputCheck.require(conf, files);
    Model model =
        Models.load(result)
            .with(RelationSettings.MIN_CONFIDENCE, ExtractSettings.MIN_CONFIDENCE.from(conf::get));
    ThreadLocal<Extractor> extractors = ThreadLocal.withInitial(() -> new Extractor(model));
    ThreadLocal<DocumentParser> parsers =
        ThreadLocal.withInitial(() -> new DocumentParser(conf::get));
    ParallelDocuments.Work<List<Extraction>> extract =
        document -> {
          List<Extraction> facts = new ArrayList<>();
          for (List<Sentence> piece : parsers.get().pieces(document, dropped -> {})) {
            facts.addAll(extractors.get().extract(renamed.apply(document.getId()), piece));
          }
          return facts;
        };
    Consumer<Extraction> table =
        FactTables.extracted(
            Objects.requireNonNullElse(format, json ? ExportFormat.JSONL : ExportFormat.TSV),
            spec.commandLine().getOut());
    int status = ExitCode.OK;
    for (FileStatus file : files) {
      if (!ParallelDocuments.forEach(
          conf,
          file.getPath(),
          extract,
          (document, facts) -> facts.forEach(table),
          fault -> spec.commandLine().getErr().println("relmine: " + renamed.apply(fault)))) {
        status = ExitCode.USAGE;
      }
    }
    return status;
  }
}
