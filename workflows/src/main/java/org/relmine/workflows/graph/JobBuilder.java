package org.relmine.workflows.graph;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.relmine.core.count.Groups;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.QuickData;
import org.relmine.mappers.io.RoutedOutputFormat;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.io.TableInputFormat;
import org.relmine.mappers.io.TableOutputFormat;
import org.relmine.reducers.phrases.BucketPartitioner;
import org.relmine.workflows.store.Table;

/** Sets up one MapReduce job over Avro tables and runs it. Without a reducer it is map-only. */
public final class JobBuilder {
  private static final int LOCAL_POLL_MILLIS = 5;
  private static final int CLUSTER_POLL_MILLIS = 250;

  private final StageContext context;
  private final String name;
  private final Job job;
  private long inputBytes;
  private int splitsPerThread = Parallelism.SPLITS_PER_THREAD;

  JobBuilder(StageContext context, String stage, String name) throws IOException {
    this.context = context;
    this.name = name;
    job = Job.getInstance(context.conf(), "relmine " + stage + ": " + name);
    job.setNumReduceTasks(0);
    AvroJob.setDataModelClass(job, QuickData.class);
    // In version 2, an attempt that dies while it commits leaves files in the output.
    conf().setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
  }

  /** The job itself, for what has no method here. */
  public Job job() {
    return job;
  }

  /** Cuts the input that is named next into smaller splits than usual. */
  public JobBuilder splitsPerThread(int splits) {
    splitsPerThread = splits;
    return this;
  }

  /** Reads a table of an input stage. */
  public JobBuilder read(Table<?> table) throws IOException {
    return read(table.type(), context.inputs().folders(table));
  }

  public JobBuilder read(Class<?> type, Path folder) throws IOException {
    return read(type, List.of(folder));
  }

  public JobBuilder read(Class<?> type, List<Path> folders) throws IOException {
    AvroJob.setInputKeySchema(job, schema(type));
    return readFolders(folders);
  }

  /** Reads two tables of input stages. The mapper tells their records apart by class. */
  public JobBuilder read(Table<?> one, Table<?> other) throws IOException {
    AvroJob.setInputKeySchema(job, Schema.createUnion(schema(one.type()), schema(other.type())));
    return readFolders(List.of(context.inputs().folder(one), context.inputs().folder(other)));
  }

  private JobBuilder readFolders(List<Path> folders) throws IOException {
    job.setInputFormatClass(TableInputFormat.class);
    FileInputFormat.setInputPaths(job, folders.toArray(Path[]::new));
    for (Path folder : folders) {
      for (FileStatus file : AvroFolders.files(conf(), folder)) {
        inputBytes += file.getLen();
      }
    }
    Parallelism.split(job, inputBytes, splitsPerThread);
    return this;
  }

  /** Tells the tasks a number, or where a side table is. */
  public JobBuilder with(String property, Object value) {
    conf().set(property, value.toString());
    return this;
  }

  /** Tells the tasks where a side table of an input stage is. */
  public JobBuilder with(String property, Table<?> table) {
    SideTables.setFolders(conf(), property, context.inputs().folders(table));
    return this;
  }

  /** For a job whose tasks work through more than their input: sizes it by this many bytes. */
  public JobBuilder weighing(long bytes) {
    inputBytes = bytes;
    return this;
  }

  public JobBuilder map(Class<? extends Mapper<?, ?, ?, ?>> mapper) {
    job.setMapperClass(mapper);
    return this;
  }

  /** The map output types. An Avro record travels in an AvroKey or AvroValue. */
  public JobBuilder shuffle(Class<?> key, Class<?> value) {
    if (SpecificRecord.class.isAssignableFrom(key)) {
      AvroJob.setMapOutputKeySchema(job, schema(key));
    } else {
      job.setMapOutputKeyClass(key);
    }
    if (SpecificRecord.class.isAssignableFrom(value)) {
      AvroJob.setMapOutputValueSchema(job, schema(value));
    } else {
      job.setMapOutputValueClass(value);
    }
    return this;
  }

  /** Shuffles counted words by {@link Groups}. */
  public JobBuilder shuffleGroups() {
    conf().setInt(Groups.BUCKETS, Parallelism.buckets(conf(), inputBytes));
    // A batch has none of the sort buffer's overhead per record.
    conf().setInt(MRJobConfig.IO_SORT_MB, conf().getInt(MRJobConfig.IO_SORT_MB, 0) / 4 + 1);
    return shuffle(IntWritable.class, BytesWritable.class).partition(BucketPartitioner.class);
  }

  public JobBuilder combine(Class<? extends Reducer<?, ?, ?, ?>> combiner) {
    job.setCombinerClass(combiner);
    return this;
  }

  public JobBuilder partition(Class<? extends Partitioner<?, ?>> partitioner) {
    job.setPartitionerClass(partitioner);
    return this;
  }

  public JobBuilder reduce(Class<? extends Reducer<?, ?, ?, ?>> reducer) {
    job.setReducerClass(reducer);
    job.setNumReduceTasks(Parallelism.reducers(conf(), inputBytes));
    return this;
  }

  /** For a reducer that must see every key, in order. */
  public JobBuilder reduceInOne(Class<? extends Reducer<?, ?, ?, ?>> reducer) {
    job.setReducerClass(reducer);
    job.setNumReduceTasks(1);
    return this;
  }

  /** Writes one of the stage's tables, from AvroKey and NullWritable. */
  public JobBuilder write(Table<?> table) {
    return write(table.type(), context.output(table));
  }

  public JobBuilder write(Class<?> type, Path folder) {
    job.setOutputFormatClass(TableOutputFormat.class);
    AvroJob.setOutputKeySchema(job, schema(type));
    FileOutputFormat.setOutputPath(job, folder);
    FileOutputFormat.setCompressOutput(job, true);
    conf().set(AvroJob.CONF_OUTPUT_CODEC, DataFileConstants.SNAPPY_CODEC);
    return this;
  }

  /** Writes each record to the file below the folder that its key names. */
  public JobBuilder route(Path folder) {
    job.setOutputFormatClass(RoutedOutputFormat.class);
    FileOutputFormat.setOutputPath(job, folder);
    return this;
  }

  /** The job as it is submitted. */
  public Job build() {
    Containers.size(conf(), inputBytes);
    return job;
  }

  /** Runs the job to its end and adds relmine's counters to the stage's. */
  public void run() throws IOException {
    try (job) {
      build().submit();
      while (!job.isComplete()) {
        float maps = job.mapProgress();
        context.advance(
            name, job.getNumReduceTasks() == 0 ? maps : (maps + job.reduceProgress()) / 2);
        Thread.sleep(Parallelism.isLocal(conf()) ? LOCAL_POLL_MILLIS : CLUSTER_POLL_MILLIS);
      }
      if (!job.isSuccessful()) {
        throw JobFailures.explain(job);
      }
      addCounters();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted in " + job.getJobName());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private void addCounters() throws IOException {
    for (CounterGroup group : job.getCounters()) {
      if (group.getName().startsWith("org.relmine.")) {
        for (Counter counter : group) {
          context.add(counter.getName(), counter.getValue());
        }
      }
    }
  }

  private Configuration conf() {
    return job.getConfiguration();
  }

  private static Schema schema(Class<?> type) {
    return SpecificData.get().getSchema(type);
  }
}
