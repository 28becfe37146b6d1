package org.relmine.workflows;

import java.util.ArrayList;
import java.util.List;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.graph.Stage;

/** The stage graph from raw text to relations. */
public final class MainWorkflow {
  /** Each stage stands after its inputs. */
  public static final List<Stage> STAGES = List.of();

  private MainWorkflow() {}

  /** Every setting that a run of these stages accepts. */
  public static List<Setting<?>> settings(List<Stage> stages) {
    List<Setting<?>> settings = new ArrayList<>();
    stages.forEach(stage -> settings.addAll(stage.settings()));
    settings.addAll(RunSettings.EXECUTION);
    return settings.stream().distinct().toList();
  }
}
