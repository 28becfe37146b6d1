package org.relmine.workflows.graph;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;

/**
 * Carries out a plan. Asked for any node, it first runs whatever is missing before it, so no order
 * of calls, and no node that Oozie skips in a rerun, can give a stale result.
 */
public final class StageRunner {
  private final Plan plan;
  private final Configuration conf;
  private final ResultStore store;
  private final Progress progress;
  private final List<Manifest> done = new ArrayList<>();
  private int stagesPassed;

  public StageRunner(Plan plan, Configuration conf, ResultStore store, Progress progress) {
    this.plan = plan;
    this.conf = conf;
    this.store = store;
    this.progress = progress;
  }

  /** Runs every stage that is not committed, and gives the manifests of all. */
  public List<Manifest> runAll() throws IOException {
    List<Node> nodes = plan.nodes();
    runThrough(nodes.get(nodes.size() - 1));
    return List.copyOf(done);
  }

  public void runThrough(Node last) throws IOException {
    runBefore(last.stage());
    runStage(last.stage(), last.pass());
  }

  /** The context for a job that someone else runs, with its scratch below the given folder. */
  public StageContext open(SingleJobStage stage, Path scratch) throws IOException {
    runBefore(stage);
    Node node = new Node(stage, 1);
    return context(node, List.of(), new Path(scratch, plan.fingerprint(node)));
  }

  /** Commits what was written under a context from {@link #open}. */
  public void commit(SingleJobStage stage, StageContext context) throws IOException {
    stage.check(context);
    context.commit(plan.fingerprint(stage.name()));
  }

  private void runBefore(Stage next) throws IOException {
    while (!plan.stages().get(stagesPassed).equals(next)) {
      Stage stage = plan.stages().get(stagesPassed);
      runStage(stage, stage.passes());
    }
  }

  private void runStage(Stage stage, int lastPass) throws IOException {
    stagesPassed += lastPass == stage.passes() ? 1 : 0;
    if (!plan.needs(stage)) {
      return;
    }
    String fingerprint = plan.fingerprint(stage.name());
    Optional<Manifest> committed = store.committed(stage.name(), fingerprint);
    List<Manifest> passes = new ArrayList<>();
    for (int pass = 1; committed.isEmpty() && pass <= lastPass; pass++) {
      Node node = new Node(stage, pass);
      Optional<Manifest> earlier = plan.committed(node);
      passes.add(earlier.isPresent() ? earlier.get() : run(node, passes));
    }
    if (lastPass == stage.passes()) {
      Manifest manifest = committed.isPresent() ? committed.get() : whole(stage, passes);
      done.add(manifest);
      progress.finish(stage, manifest, committed.isPresent());
    }
  }

  private Manifest run(Node node, List<Manifest> earlierPasses) throws IOException {
    Path scratch = store.newScratch(node.name());
    try {
      StageContext context = context(node, earlierPasses, scratch);
      node.stage().run(context);
      return context.commit(plan.fingerprint(node));
    } finally {
      scratch.getFileSystem(conf).delete(scratch, true);
    }
  }

  private Manifest whole(Stage stage, List<Manifest> passes) throws IOException {
    if (stage.passes() == 1) {
      return passes.get(0);
    }
    Manifest manifest = Manifest.of(plan.fingerprint(stage.name()), passes);
    store.commit(store.newScratch(stage.name()), manifest);
    return manifest;
  }

  private StageContext context(Node node, List<Manifest> earlierPasses, Path scratch) {
    Result before = store.result(done);
    List<Manifest> inputs = new ArrayList<>();
    plan.inputs(node.stage()).forEach(input -> inputs.add(before.manifest(input)));
    if (!earlierPasses.isEmpty()) {
      inputs.add(Manifest.of(plan.fingerprint(node.stage().name()), earlierPasses));
    }
    return new StageContext(node, conf, store, store.result(inputs), progress, scratch);
  }
}
