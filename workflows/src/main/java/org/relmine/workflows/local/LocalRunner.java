package org.relmine.workflows.local;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.relmine.core.InputException;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.graph.JobFailedException;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.Plan;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageRunner;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;

/** Runs stages in this process, as ordinary jobs under Hadoop's LocalJobRunner. */
public final class LocalRunner {
  private final Configuration conf = newConfiguration();

  public LocalRunner(Settings settings) {
    settings.properties().forEach(conf::set);
    conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    FileSystem.setDefaultUri(conf, "file:///");
    int threads = Parallelism.threads(conf);
    conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, threads);
    conf.setInt(LocalJobRunner.LOCAL_MAX_REDUCES, threads);
    // Tasks share one heap, and each would otherwise budget as if it had all of it.
    conf.setLong(MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, Parallelism.taskHeap(conf) / 4);
    // Map output that fits that budget is reduced from memory, and not written out again.
    conf.setFloat(MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 0.7f);
    conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 10);
    conf.setInt(MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, 500);
  }

  /** A configuration for reading and writing files from this process. */
  public static Configuration newConfiguration() {
    return QuickLocalFileSystem.useIn(new JobConf());
  }

  /** What every job starts from. */
  public Configuration conf() {
    return conf;
  }

  /** Runs what the output folder lacks of the stages, and publishes the result there. */
  public Result run(List<Stage> stages, Path output, Progress progress) throws IOException {
    ResultStore store = new ResultStore(conf, output);
    return within(
        store,
        () ->
            store
                .publications()
                .publish(
                    new StageRunner(new Plan(stages, conf, store), conf, store, progress)
                        .runAll()));
  }

  /** Work that runs jobs from {@link #conf}. */
  public interface Work {
    Result run() throws IOException;
  }

  /** Does the work as the output folder's only writer, and removes what it leaves lying around. */
  public Result within(ResultStore store, Work work) throws IOException {
    store.claim();
    java.nio.file.Path spills = Files.createTempDirectory("relmine-");
    conf.set("hadoop.tmp.dir", spills.toString());
    conf.set(MRConfig.LOCAL_DIR, spills.resolve("local").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", spills.resolve("staging").toString());
    TaskFailures failures = new TaskFailures();
    // The last job may still be removing its own files, and this deletion does not mind.
    Thread removeSpills = new Thread(() -> FileUtil.fullyDelete(spills.toFile()));
    Runtime.getRuntime().addShutdownHook(removeSpills);
    Closeable cleanUp =
        () -> {
          FileUtil.fullyDelete(spills.toFile());
          Runtime.getRuntime().removeShutdownHook(removeSpills);
        };
    try (failures;
        cleanUp) {
      Closeable lock = store.lock();
      Closeable removeScratch = store::removeScratch;
      try (lock;
          removeScratch) {
        return work.run();
      }
    } catch (JobFailedException e) {
      Throwable cause = failures.first().orElseThrow(() -> e);
      if (cause instanceof InputException input) {
        throw input;
      }

      throw new IOException(e.getMessage() + ": " + cause, cause);
    }
  }
}
