package org.relmine.workflows.graph;

import java.io.IOException;
import java.util.List;

/** A stage that is one MapReduce job, which Oozie can therefore run as a map-reduce action. */
public interface SingleJobStage extends Stage {
  JobBuilder job(StageContext context) throws IOException;

  /** The job's counters that {@link #check} and the manifest need. */
  List<Enum<?>> counters();

  /** Checks the finished job's output. */
  void check(StageContext context) throws IOException;

  @Override
  default void run(StageContext context) throws IOException {
    job(context).run();
    check(context);
  }
}
