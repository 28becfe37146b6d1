package org.relmine.workflows.graph;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** The one declaration of a stage. Running, skipping, progress and summaries derive from it. */
public interface Stage {
  /** Also the stage's package, output folder and settings prefix. */
  String name();

  /**
   * Whether these settings call for the stage. One that the defaults do not call for has no Oozie
   * node, and runs in that of the next stage.
   */
  default boolean isNeeded(Setting.Source settings) {
    return true;
  }

  /** The stages whose tables or manifests this one reads, where a run has them. */
  List<String> inputs();

  List<Table<?>> outputs();

  /** Every setting that can change this stage's output. */
  List<Setting<?>> settings();

  /** A stage with several passes is run once for each, and each writes its share of the tables. */
  default int passes() {
    return 1;
  }

  /** Identifies what the stage reads from outside the graph, such as files and models. */
  default String externalInputs(Configuration conf) throws IOException {
    return "";
  }

  /** Settles the stage's {@code auto} settings, runs its jobs and checks what they wrote. */
  void run(StageContext context) throws IOException;

  /** One line on what the stage kept and dropped, and the thresholds that it used. */
  String summary(Manifest manifest);
}
