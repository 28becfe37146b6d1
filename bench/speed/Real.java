import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.MainWorkflow;
import org.relmine.workflows.graph.Plan;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageRunner;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;

/** What the benchmarks of single algorithms share. */
final class Real {
  private static final int CONTAINER_MEGABYTES = 2048;

  interface Work {
    void run() throws IOException;
  }

  static Result open(String folder) throws IOException {
    return new ResultStore(LocalRunner.newConfiguration(), new Path(folder))
        .publications()
        .latest();
  }

  /**
   * Runs the stages under the paper preset, on YARN if the output is on HDFS, and prints the time
   * and summary of the real ones.
   */
  static Result run(List<Stage> stages, Path output, Map<String, String> settings)
      throws IOException {
    Settings all = new Settings(MainWorkflow.settings(stages), Settings.Preset.PAPER, settings);
    Result result =
        "hdfs".equals(output.toUri().getScheme())
            ? onCluster(stages, output, all)
            : new LocalRunner(all).run(stages, output, new Progress() {});
    for (Stage stage : stages) {
      Manifest manifest = result.manifest(stage.name());
      if (!(stage instanceof Given)) {
        System.out.printf(
            Locale.ROOT,
            "  %s in %.1f s: %s%n",
            stage.name(),
            manifest.millis() / 1000.0,
            stage.summary(manifest));
      }
    }
    return result;
  }

  /** The cluster is this machine. */
  private static Result onCluster(List<Stage> stages, Path output, Settings settings)
      throws IOException {
    Configuration conf = new JobConf(Stage.class);
    settings.properties().forEach(conf::set);
    conf.setInt(RunSettings.THREADS.property(), Runtime.getRuntime().availableProcessors());
    conf.setInt(RunSettings.TASK_MEMORY.property(), CONTAINER_MEGABYTES);
    ResultStore store = new ResultStore(conf, output);
    store.claim();
    return store.result(
        new StageRunner(new Plan(stages, conf, store), conf, store, new Progress() {}).runAll());
  }

  static double seconds(Work work) throws IOException {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  static void compare(String peer, double ours, double theirs) {
    System.out.printf(
        Locale.ROOT, "relmine %.2f s, %s %.2f s: %.2fx%n", ours, peer, theirs, theirs / ours);
  }
}
