package org.relmine.workflows.parse;

import static org.relmine.core.text.ParseCount.BAD_RECORDS;
import static org.relmine.core.text.ParseCount.DOCUMENTS;
import static org.relmine.core.text.ParseCount.OTHER_SCRIPT;
import static org.relmine.core.text.ParseCount.TOO_LONG;
import static org.relmine.core.text.ParseCount.TOO_MANY_SYMBOLS;
import static org.relmine.core.text.ParseCount.TOO_SHORT;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Ordering;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.Document;
import org.relmine.avro.InputBatch;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.RejectedRecord;
import org.relmine.avro.RunBatch;
import org.relmine.avro.Tally;
import org.relmine.core.InputException;
import org.relmine.core.input.InputSample;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.text.ParseCount;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.parse.ParseMapper;
import org.relmine.mappers.parse.PartitionFiles;
import org.relmine.mappers.parse.ReadMapper;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.Fingerprints;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Reads, filters and parses each input partition that has not been parsed before. */
public final class ParseStage extends DeclaredStage {
  public static final String NAME = "parse";
  public static final Table<ParsedDocument> SENTENCES =
      new Table<>(NAME, PartitionFiles.SENTENCES, ParsedDocument.class);
  public static final Table<RunBatch> RUNS = new Table<>(NAME, PartitionFiles.RUNS, RunBatch.class);
  public static final Table<RejectedRecord> REJECTED =
      new Table<>(NAME, PartitionFiles.REJECTED, RejectedRecord.class);

  /** Parsing is the longest job, so its last task should leave the other cores little idle time. */
  private static final int SPLITS_PER_THREAD = 8;

  /** The sample can miss a large file. Of those with many bad records, the worst are judged too. */
  private static final int SUSPECTS = 8;

  /** So few bad records are no sign of a fault, however small the input. */
  private static final int STRAY_RECORDS = 10;

  private final List<Partition> partitions;
  private final boolean nightly;

  /** In a nightly run, days are never merged, and the new input is judged by itself. */
  public ParseStage(List<FileStatus> files, boolean nightly) {
    super(NAME, List.of(), List.of(SENTENCES, RUNS, REJECTED), ParseSettings.ALL);
    partitions = Partition.of(files, !nightly);
    this.nightly = nightly;
  }

  /** The size of the corpus, for a stage that has this one as an input. */
  public static long sentences(StageContext context) {
    return context.inputs().manifest(NAME).count(ParseCount.SENTENCES);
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
      for (Partition partition : missing.values()) {
        partition.requireUnchanged(context.conf());
      }
      Collection<Partition> judged = nightly ? missing.values() : partitions;
      InputCheck.require(
          context.conf(),
          judged.stream().flatMap(partition -> partition.files().stream()).toList());
      read(context, missing);
      requireFewBad(
          context,
          missing.keySet(),
          nightly ? List.of() : stored.values().stream().flatMap(Optional::stream).toList());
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
    // The folder of a tagger's rules is named after the tagger's own fingerprint.
    inputs.add(SideTables.folders(conf, TaggerTables.RULES).toString());
    return Fingerprints.of(this, conf, inputs);
  }

  private static void read(StageContext context, Map<String, Partition> missing)
      throws IOException {
    Configuration conf = context.conf();
    long bytes = missing.values().stream().mapToLong(Partition::bytes).sum();
    long sliceBytes = Parallelism.splitBytes(conf, bytes, 1);
    ListMultimap<String, InputBatch> batches = ArrayListMultimap.create();
    for (Map.Entry<String, Partition> entry : missing.entrySet()) {
      List<FileStatus> files = entry.getValue().files();
      batches.putAll(entry.getKey(), ReadJob.batches(conf, entry.getKey(), files, sliceBytes));
    }
    Path read = context.temporary("read");
    ReadJob.of(context, "read", batches.values(), bytes).map(ReadMapper.class).route(read).run();
    if (context.count(BAD_RECORDS) == 0) {
      return;
    }
    Map<FileStatus, Long> badRecords = new TreeMap<>();
    for (Map.Entry<String, Partition> entry : missing.entrySet()) {
      RejectedLines.renumber(conf, new Path(read, entry.getKey()), batches.get(entry.getKey()));
      FileStatus first = entry.getValue().files().get(0);
      Long bad = tallies(context, "read", entry.getKey()).get(BAD_RECORDS.name());
      if (bad != null && Partition.isLarge(first)) {
        badRecords.put(first, bad);
      }
    }
    for (Map.Entry<FileStatus, Long> suspect :
        Ordering.from(Map.Entry.<FileStatus, Long>comparingByValue())
            .greatestOf(badRecords.entrySet(), SUSPECTS)) {
      InputCheck.require(conf, List.of(suspect.getKey()));
    }
  }

  /** Judges what was just read together with these stored partitions. */
  private static void requireFewBad(StageContext context, Set<String> read, List<Manifest> stored)
      throws IOException {
    ToLongFunction<ParseCount> total =
        counter ->
            context.count(counter) + stored.stream().mapToLong(old -> old.count(counter)).sum();
    long bad = total.applyAsLong(BAD_RECORDS);
    long all = bad + total.applyAsLong(ParseCount.GOOD_RECORDS);
    if (bad <= STRAY_RECORDS || bad <= context.get(ParseSettings.MAX_BAD) * all) {
      return;
    }
    for (String fingerprint : read) {
      Optional<RejectedRecord> first =
          AvroFolders.first(
              context.conf(),
              table(context, "read", fingerprint, PartitionFiles.REJECTED),
              RejectedRecord.class,
              any -> true);
      if (first.isPresent()) {
        throw InputSample.unreadable(
            Summaries.format(
                "%,d of %,d records are bad, more than parse.max-bad allows", bad, all),
            first.get());
      }
    }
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
      tallies(context, job, fingerprint).forEach((name, n) -> counters.merge(name, n, Long::sum));
      Path tallies = table(context, job, fingerprint, PartitionFiles.TALLIES);
      tallies.getFileSystem(context.conf()).delete(tallies, true);
    }
    Path rejected = table(context, "parsed", fingerprint, PartitionFiles.REJECTED);
    context.moveFiles(table(context, "read", fingerprint, PartitionFiles.REJECTED), rejected, "");
    return context.commitPartition(rejected.getParent(), fingerprint, counters);
  }

  private static Map<String, Long> tallies(StageContext context, String job, String fingerprint)
      throws IOException {
    Map<String, Long> sums = new TreeMap<>();
    AvroFolders.forEach(
        context.conf(),
        table(context, job, fingerprint, PartitionFiles.TALLIES),
        Tally.class,
        tally -> sums.merge(tally.getName(), tally.getCount(), Long::sum));
    return sums;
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
        return InputSample.unreadable("the input holds no usable sentence", bad.get());
      }
    }
    return new InputException(
        "the input holds no usable sentence (" + dropped(context::count) + ")",
        "give prose in the language of parse.language, or widen the parse.* limits");
  }

  private static String dropped(ToLongFunction<ParseCount> count) {
    return Summaries.format(
        "%,d too short, %,d too long, %,d in another script or language, %,d mostly symbols,"
            + " %,d boilerplate, %,d spam",
        count.applyAsLong(TOO_SHORT),
        count.applyAsLong(TOO_LONG),
        count.applyAsLong(OTHER_SCRIPT) + count.applyAsLong(ParseCount.OTHER_LANGUAGE),
        count.applyAsLong(TOO_MANY_SYMBOLS),
        count.applyAsLong(ParseCount.BOILERPLATE),
        count.applyAsLong(ParseCount.SPAM));
  }

  @Override
  public String summary(Manifest manifest) {
    long reused = manifest.count(ParseCount.REUSED_SENTENCES);
    return Summaries.format(
            "%,d sentences from %,d documents; dropped %s; %,d bad records set aside",
            manifest.count(ParseCount.SENTENCES),
            manifest.count(DOCUMENTS),
            dropped(manifest::count),
            manifest.count(BAD_RECORDS))
        + (reused == 0
            ? ""
            : Summaries.format(
                "; parsed %,d new sentences and reused %,d",
                manifest.count(ParseCount.SENTENCES) - reused, reused));
  }
}
