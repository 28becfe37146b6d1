package org.relmine.workflows.graph;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.core.settings.Setting;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import org.relmine.workflows.store.StageFolder;
import org.relmine.workflows.store.Table;

/** One attempt at a stage: its settings, inputs, scratch space and counters. */
public final class StageContext {
  private final Node node;
  private final Stage stage;
  private final Configuration conf;
  private final ResultStore store;
  private final Result inputs;
  private final Progress progress;
  private final Path output;
  private final Path temporary;
  private final Map<String, Long> counters = new TreeMap<>();
  private final List<String> partitions = new ArrayList<>();
  private long startNanos = System.nanoTime();

  StageContext(
      Node node,
      Configuration conf,
      ResultStore store,
      Result inputs,
      Progress progress,
      Path scratch) {
    this.node = node;
    this.stage = node.stage();
    this.conf = new Configuration(conf);
    this.store = store;
    this.inputs = inputs;
    this.progress = progress;
    this.output = new Path(scratch, "output");
    this.temporary = new Path(scratch, "temporary");
  }

  /** The configuration that this stage's jobs start from. It holds the settings. */
  public Configuration conf() {
    return conf;
  }

  public <T> T get(Setting<T> setting) {
    return setting.from(conf::get);
  }

  /** Gives the setting this value if the user left it on {@code auto}. */
  public <T> void settle(Setting<T> setting, T value) {
    if (setting.text(conf::get).equals(Setting.AUTO)) {
      conf.set(setting.property(), value.toString());
    }
  }

  /** The pass, from 1. */
  public int pass() {
    return node.pass();
  }

  /** The stages that this one declared as its inputs, and its own earlier passes. */
  public Result inputs() {
    return inputs;
  }

  public ResultStore store() {
    return store;
  }

  /** Where to write one of the stage's tables. */
  public Path output(Table<?> table) {
    return new Path(output, table.name());
  }

  /** Writes a table that the driver holds. */
  public <T extends SpecificRecord> void write(Table<T> table, List<T> records) throws IOException {
    try (DataFileWriter<T> out = create(table)) {
      for (T record : records) {
        out.append(record);
      }
    }
  }

  /** Starts a table that the driver writes as one file. */
  public <T extends SpecificRecord> DataFileWriter<T> create(Table<T> table) throws IOException {
    return AvroFolders.create(conf, new Path(output(table), "part-00000.avro"), table.type());
  }

  /** A path that is removed when the stage ends. */
  public Path temporary(String name) {
    return new Path(temporary, name);
  }

  public JobBuilder job(String name) throws IOException {
    return new JobBuilder(this, node.name(), name);
  }

  /** Reports on work that the driver does itself. */
  public void advance(String work, double done) {
    progress.advance(node.name(), work, done);
  }

  /** The sum over this stage's jobs so far. */
  public long count(Enum<?> counter) {
    return counters.getOrDefault(counter.name(), 0L);
  }

  public void add(Enum<?> counter, long amount) {
    add(counter.name(), amount);
  }

  /** Takes in a job that ran outside this process. */
  public void addJob(Map<String, Long> itsCounters, Duration time) {
    itsCounters.forEach(this::add);
    startNanos -= time.toNanos();
  }

  void add(String counter, long amount) {
    counters.merge(counter, amount, Long::sum);
  }

  /** Adds a job's files to a table that several jobs fill. */
  public void moveFiles(Path from, Path table, String prefix) throws IOException {
    table.getFileSystem(conf).mkdirs(table);
    // A job makes no folder for a table that it wrote nothing to.
    from.getFileSystem(conf).mkdirs(from);
    for (FileStatus file : AvroFolders.files(conf, from)) {
      store.rename(file.getPath(), new Path(table, prefix + file.getPath().getName()));
    }
  }

  /** Commits a folder that holds the stage's tables for one part of its input. */
  public Manifest commitPartition(Path folder, String fingerprint, Map<String, Long> itsCounters)
      throws IOException {
    for (Table<?> table : stage.outputs()) {
      folder.getFileSystem(conf).mkdirs(new Path(folder, table.name()));
    }
    return commit(folder, fingerprint, itsCounters, List.of());
  }

  /** Makes committed partitions, in input order, the stage's output. */
  public void usePartitions(List<Manifest> committed) {
    counters.clear();
    for (Manifest partition : committed) {
      partitions.add(partition.fingerprint());
      partition.counters().forEach(this::add);
    }
  }

  Manifest commit(String fingerprint) throws IOException {
    FileSystem fs = output.getFileSystem(conf);
    fs.mkdirs(output);
    for (Table<?> table : stage.outputs()) {
      if (stage.passes() > 1) {
        fs.mkdirs(output(table));
      } else if (partitions.isEmpty() && !fs.exists(output(table))) {
        throw new IOException("The stage " + stage.name() + " did not write " + table.name());
      }
    }
    return commit(output, fingerprint, counters, partitions);
  }

  private Manifest commit(
      Path folder, String fingerprint, Map<String, Long> counted, List<String> itsPartitions)
      throws IOException {
    Map<String, String> used = new TreeMap<>();
    stage.settings().forEach(setting -> used.put(setting.property(), setting.text(conf::get)));
    StageFolder written = new StageFolder(folder.getFileSystem(conf), folder);
    Map<String, Long> lengths = written.lengths();
    Manifest manifest =
        new Manifest(
            Manifest.FORMAT,
            stage.name(),
            fingerprint,
            used,
            counted,
            lengths,
            written.checksums(lengths.keySet()),
            itsPartitions,
            (System.nanoTime() - startNanos) / 1_000_000);
    store.commit(folder, manifest);
    return manifest;
  }
}
