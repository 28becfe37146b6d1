package org.relmine.workflows.parse;

import static org.relmine.core.text.ParseCount.BAD_RECORDS;
import static org.relmine.core.text.ParseCount.DOCUMENTS;
import static org.relmine.core.text.ParseCount.OTHER_SCRIPT;
import static org.relmine.core.text.ParseCount.TOO_LONG;
import static org.relmine.core.text.ParseCount.TOO_MANY_SYMBOLS;
import static org.relmine.core.text.ParseCount.TOO_SHORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.relmine.avro.Document;
import org.relmine.avro.InputBatch;
import org.relmine.avro.NounRun;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.RejectedRecord;
import org.relmine.avro.Tally;
import org.relmine.core.InputException;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.text.ParseCount;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.parse.ParseMapper;
import org.relmine.mappers.parse.PartitionFiles;
import org.relmine.mappers.parse.ReadMapper;
import org.relmine.workflows.graph.Fingerprints;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Reads, filters and parses each input partition that has not been parsed before. */
public final class ParseStage implements Stage {
  public static final String NAME = "parse";
  public static final Table<ParsedDocument> SENTENCES =
      new Table<>(NAME, PartitionFiles.SENTENCES, ParsedDocument.class);
  public static final Table<NounRun> RUNS = new Table<>(NAME, PartitionFiles.RUNS, NounRun.class);
  public static final Table<RejectedRecord> REJECTED =
      new Table<>(NAME, PartitionFiles.REJECTED, RejectedRecord.class);

  /** Parsing is the longest job, so its last task should leave the other cores little idle time. */
  private static final int SPLITS_PER_THREAD = 8;

  private final List<Partition> partitions;

  public ParseStage(List<FileStatus> files) {
    partitions = Partition.of(files);
  }

  /** The size of the corpus, for a stage that has this one as an input. */
  public static long sentences(StageContext context) {
    return context.inputs().manifest(NAME).count(ParseCount.SENTENCES);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> inputs() {
    return List.of();
  }

  @Override
  public List<Table<?>> outputs() {
    return List.of(SENTENCES, RUNS, REJECTED);
  }

  @Override
  public List<Setting<?>> settings() {
    return ParseSettings.ALL;
  }

  @Override
  public String externalInputs(Configuration conf) {
    return partitions.stream().map(partition -> fingerprint(partition, conf)).toList().toString();
  }

  @Override
  public void run(StageContext context) throws IOException {
    Map<String, Optional<Manifest>> stored = new LinkedHashMap<>();
    Map<String, Partition> missing = new LinkedHashMap<>();
    for (Partition partition : partitions) {
      String fingerprint = fingerprint(partition, context.conf());
      Optional<Manifest> manifest = context.store().committed(NAME, fingerprint);
      stored.put(fingerprint, manifest);
      if (manifest.isEmpty()) {
        missing.put(fingerprint, partition);
      }
    }
    if (!missing.isEmpty()) {
      read(context, missing);
      parse(context, List.copyOf(missing.keySet()));
    }
    List<Manifest> manifests = new ArrayList<>();
    for (Map.Entry<String, Optional<Manifest>> entry : stored.entrySet()) {
      manifests.add(
          entry.getValue().isPresent() ? entry.getValue().get() : commit(context, entry.getKey()));
    }
    context.usePartitions(manifests);
    stored.values().stream()
        .flatMap(Optional::stream)
        .forEach(old -> context.add(ParseCount.REUSED_SENTENCES, old.count(ParseCount.SENTENCES)));
    if (context.count(ParseCount.SENTENCES) == 0) {
      throw nothingToParse(context, manifests);
    }
  }

  private String fingerprint(Partition partition, Configuration conf) {
    List<String> inputs = new ArrayList<>(partition.identity());
    inputs.add(ParseSettings.LANGUAGE.from(conf::get).modelDigest());
    return Fingerprints.of(this, conf, inputs);
  }

  private static void read(StageContext context, Map<String, Partition> missing)
      throws IOException {
    Path batches = context.temporary("batches");
    for (Map.Entry<String, Partition> entry : missing.entrySet()) {
      entry.getValue().requireUnchanged(context.conf());
      int number = 0;
      for (List<String> files : entry.getValue().batches()) {
        // A file of its own makes each batch one task.
        Path file = new Path(batches, entry.getKey() + "-" + number + ".avro");
        try (DataFileWriter<InputBatch> out =
            AvroFolders.create(context.conf(), file, InputBatch.class)) {
          out.append(new InputBatch(entry.getKey(), number++, files, 0L, Long.MAX_VALUE));
        }
      }
    }
    JobBuilder job = context.job("read").read(InputBatch.class, batches);
    FileInputFormat.setMaxInputSplitSize(job.job(), Long.MAX_VALUE);
    long bytes = missing.values().stream().mapToLong(Partition::bytes).sum();
    job.weighing(bytes).map(ReadMapper.class).route(context.temporary("read")).run();
  }

  private static void parse(StageContext context, List<String> fingerprints) throws IOException {
    List<Path> folders = new ArrayList<>();
    for (String fingerprint : fingerprints) {
      folders.add(table(context, "read", fingerprint, PartitionFiles.DOCUMENTS));
    }
    context
        .job("parse")
        .splitsPerThread(SPLITS_PER_THREAD)
        .read(Document.class, folders)
        .map(ParseMapper.class)
        .route(context.temporary("parsed"))
        .run();
  }

  private static Manifest commit(StageContext context, String fingerprint) throws IOException {
    Map<String, Long> counters = new TreeMap<>();
    for (String job : List.of("read", "parsed")) {
      Path tallies = table(context, job, fingerprint, PartitionFiles.TALLIES);
      AvroFolders.forEach(
          context.conf(),
          tallies,
          Tally.class,
          tally -> counters.merge(tally.getName(), tally.getCount(), Long::sum));
      tallies.getFileSystem(context.conf()).delete(tallies, true);
    }
    Path rejected = table(context, "parsed", fingerprint, PartitionFiles.REJECTED);
    context.moveFiles(table(context, "read", fingerprint, PartitionFiles.REJECTED), rejected, "");
    return context.commitPartition(rejected.getParent(), fingerprint, counters);
  }

  /** A job's folder for a partition's table, which is made here if no task wrote to it. */
  private static Path table(StageContext context, String job, String fingerprint, String name)
      throws IOException {
    Path folder = new Path(new Path(context.temporary(job), fingerprint), name);
    folder.getFileSystem(context.conf()).mkdirs(folder);
    return folder;
  }

  private static InputException nothingToParse(StageContext context, List<Manifest> partitions)
      throws IOException {
    for (Manifest partition : partitions) {
      Optional<RejectedRecord> bad = context.store().result(List.of(partition)).first(REJECTED);
      if (bad.isPresent()) {
        return new InputException(
            "the input holds no usable sentence, and " + describe(bad.get()),
            "give UTF-8 plain text, or JSON Lines with a \"text\" field");
      }
    }
    return new InputException(
        Summaries.format(
            "the input holds no usable sentence (%,d too short, %,d too long, %,d in another"
                + " script, %,d mostly symbols)",
            context.count(TOO_SHORT),
            context.count(TOO_LONG),
            context.count(OTHER_SCRIPT),
            context.count(TOO_MANY_SYMBOLS)),
        "give English prose, or widen the parse.* limits");
  }

  public static String describe(RejectedRecord bad) {
    return "line " + bad.getLine() + " of " + bad.getFile() + " is bad: " + bad.getReason();
  }

  @Override
  public String summary(Manifest manifest) {
    long reused = manifest.count(ParseCount.REUSED_SENTENCES);
    return Summaries.format(
            "%,d sentences from %,d documents; dropped %,d too short, %,d too long, %,d in another"
                + " script, %,d mostly symbols; %,d bad records set aside",
            manifest.count(ParseCount.SENTENCES),
            manifest.count(DOCUMENTS),
            manifest.count(TOO_SHORT),
            manifest.count(TOO_LONG),
            manifest.count(OTHER_SCRIPT),
            manifest.count(TOO_MANY_SYMBOLS),
            manifest.count(BAD_RECORDS))
        + (reused == 0
            ? ""
            : Summaries.format(
                "; parsed %,d new sentences and reused %,d",
                manifest.count(ParseCount.SENTENCES) - reused, reused));
  }
}
