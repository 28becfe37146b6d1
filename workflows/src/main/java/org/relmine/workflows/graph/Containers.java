package org.relmine.workflows.graph;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.relmine.core.settings.RunSettings;

/** What a job asks of YARN. The local runner ignores all of it. */
public final class Containers {
  /** A task's JVM is short-lived. With this its compiler takes half the time. */
  private static final String LESS_INLINING = " -XX:FreqInlineSize=60 -XX:InlineSmallCode=600";

  private Containers() {}

  /** Sizes the containers for a job that has about this much data to work through. */
  public static void size(Configuration conf, long workBytes) {
    int megabytes = RunSettings.TASK_MEMORY.from(conf::get);
    String heap = "-Xmx" + (Parallelism.taskHeap(conf) >> 20) + "m";
    conf.setInt(MRJobConfig.MAP_MEMORY_MB, megabytes);
    conf.setInt(MRJobConfig.REDUCE_MEMORY_MB, megabytes);
    for (String options : List.of(MRJobConfig.MAP_JAVA_OPTS, MRJobConfig.REDUCE_JAVA_OPTS)) {
      append(conf, options, heap + LESS_INLINING);
    }
    // A small job is over sooner in its application master than containers would take to start.
    if (workBytes < Parallelism.leastTaskBytes(conf)) {
      conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
      conf.setInt(MRJobConfig.MR_AM_VMEM_MB, megabytes);
      append(conf, MRJobConfig.MR_AM_COMMAND_OPTS, heap);
    }
  }

  /** Adds an option for the JVMs in which map tasks run. */
  public static void addMapOption(Configuration conf, String option) {
    append(conf, MRJobConfig.MAP_JAVA_OPTS, option);
    append(conf, MRJobConfig.MR_AM_COMMAND_OPTS, option);
  }

  /** The cluster's own options stay, and of two heap sizes the JVM takes the later. */
  private static void append(Configuration conf, String property, String option) {
    conf.set(property, conf.get(property, conf.get("mapred.child.java.opts", "")) + " " + option);
  }
}
