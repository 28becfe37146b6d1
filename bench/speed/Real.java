import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.MainWorkflow;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;

/** What the benchmarks of single algorithms share. */
final class Real {
  interface Work {
    void run() throws IOException;
  }

  static Result open(String folder) throws IOException {
    return new ResultStore(LocalRunner.newConfiguration(), new Path(folder))
        .publications()
        .latest();
  }

  /** Runs the stages under the paper preset, and prints the time and summary of the real ones. */
  static Result run(List<Stage> stages, Path output, Map<String, String> settings)
      throws IOException {
    Result result =
        new LocalRunner(
                new Settings(MainWorkflow.settings(stages), Settings.Preset.PAPER, settings))
            .run(stages, output, new Progress() {});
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
