package org.relmine.workflows.graph;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;

/** Runs stages in order, skips those whose fingerprint is committed, and publishes the result. */
public final class StageRunner {
  private final Configuration conf;
  private final ResultStore store;
  private final Progress progress;

  public StageRunner(Configuration conf, ResultStore store, Progress progress) {
    this.conf = conf;
    this.store = store;
    this.progress = progress;
  }

  public Result run(List<Stage> stages) throws IOException {
    List<Manifest> done = new ArrayList<>();
    try {
      for (Stage stage : stages) {
        Result earlier = store.result(done);
        done.add(run(stage, store.result(stage.inputs().stream().map(earlier::manifest).toList())));
      }
      return store.publish(done);
    } finally {
      store.removeScratch();
    }
  }

  private Manifest run(Stage stage, Result inputs) throws IOException {
    List<String> identities = new ArrayList<>(List.of(stage.externalInputs(conf)));
    inputs.stages().forEach(input -> identities.add(input.fingerprint()));
    String fingerprint = Fingerprints.of(stage, conf, identities);
    Optional<Manifest> committed = store.committed(stage.name(), fingerprint);
    Manifest manifest;
    if (committed.isPresent()) {
      manifest = committed.get();
    } else {
      StageContext context = new StageContext(stage, conf, store, inputs, progress);
      stage.run(context);
      manifest = context.commit(fingerprint);
    }
    progress.finish(stage, manifest, committed.isPresent());
    return manifest;
  }
}
