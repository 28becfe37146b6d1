package org.relmine.workflows.graph;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.ResultStore;

/** The fingerprint that each stage will have, which is known before any of them runs. */
public final class Plan {
  private final List<Stage> stages;
  private final ResultStore store;
  private final Map<String, String> fingerprints = new HashMap<>();

  public Plan(List<Stage> stages, Configuration conf, ResultStore store) throws IOException {
    this.stages = stages;
    this.store = store;
    for (Stage stage : stages) {
      if (!stage.isNeeded(conf::get)) {
        continue;
      }
      List<String> identities = new ArrayList<>(List.of(stage.externalInputs(conf)));
      inputs(stage).forEach(input -> identities.add(fingerprint(input)));
      fingerprints.put(stage.name(), Fingerprints.of(stage, conf, identities));
    }
  }

  public List<Stage> stages() {
    return stages;
  }

  public List<Node> nodes() {
    return Node.of(stages);
  }

  /** False for a stage that this run passes over. */
  public boolean needs(Stage stage) {
    return fingerprints.containsKey(stage.name());
  }

  List<String> inputs(Stage stage) {
    return stage.inputs().stream().filter(fingerprints::containsKey).toList();
  }

  /** Whether the output folder already holds the node's output, or needs none. */
  public boolean isDone(Node node) throws IOException {
    return !needs(node.stage()) || committed(node).isPresent();
  }

  Optional<Manifest> committed(Node node) throws IOException {
    return store.committed(node.stage().name(), fingerprint(node));
  }

  String fingerprint(String stage) {
    return Objects.requireNonNull(fingerprints.get(stage), stage);
  }

  String fingerprint(Node node) {
    String ofStage = fingerprint(node.stage().name());
    return node.stage().passes() == 1 ? ofStage : ofStage + "-" + node.pass();
  }
}
