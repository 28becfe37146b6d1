package org.relmine.workflows.graph;

import java.util.List;
import java.util.stream.IntStream;

/** What commits, is skipped and is rerun as one: a stage, or one pass of it, counted from 1. */
public record Node(Stage stage, int pass) {
  public static List<Node> of(List<Stage> stages) {
    return stages.stream()
        .flatMap(
            stage -> IntStream.rangeClosed(1, stage.passes()).mapToObj(p -> new Node(stage, p)))
        .toList();
  }

  public String name() {
    return stage.passes() == 1 ? stage.name() : stage.name() + "-" + pass;
  }
}
