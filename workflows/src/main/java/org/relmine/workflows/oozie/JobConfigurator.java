package org.relmine.workflows.oozie;

import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.oozie.action.hadoop.OozieActionConfigurator;
import org.apache.oozie.action.hadoop.OozieActionConfiguratorException;
import org.relmine.workflows.graph.SingleJobStage;

/** The config-class of a map-reduce action: sets up the same job that a local run does. */
public final class JobConfigurator implements OozieActionConfigurator {
  /** Where workflow.xml names the action's stage. */
  static final String STAGE = "relmine.node";

  @Override
  public void configure(JobConf action) throws OozieActionConfiguratorException {
    try {
      Launcher launcher = new Launcher(new JobConf(action), false);
      SingleJobStage stage = (SingleJobStage) launcher.node(action.get(STAGE)).stage();
      Path scratch = launcher.scratchOf(stage);
      // An earlier attempt may have left output behind.
      scratch.getFileSystem(action).delete(scratch, true);
      Configuration job =
          stage
              .job(launcher.open(launcher.run().runner(launcher.progress()), stage))
              .build()
              .getConfiguration();
      // A Job works on a copy of its configuration, and Oozie submits the original.
      for (Iterator<Map.Entry<String, String>> entries = job.iterator(); entries.hasNext(); ) {
        Map.Entry<String, String> entry = entries.next();
        action.set(entry.getKey(), entry.getValue());
      }
      action.setUseNewMapper(true);
      action.setUseNewReducer(true);
    } catch (IOException e) {
      throw new OozieActionConfiguratorException(String.valueOf(e.getMessage()), e);
    }
  }
}
