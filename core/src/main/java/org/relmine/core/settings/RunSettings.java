package org.relmine.core.settings;

import static org.relmine.core.settings.Setting.AUTO;

import java.util.List;

/** Settings that belong to no single stage. */
public final class RunSettings {
  public static final Setting<Integer> SEED =
      Setting.integer("seed", 0, Integer.MAX_VALUE, "1", "Seeds every random choice.");

  public static final Setting<Integer> THREADS =
      Setting.integer(
          "run.threads",
          1,
          1024,
          AUTO,
          "Tasks at a time: a local run uses this many threads, and a cluster job aims for as many tasks.");

  public static final Setting<Integer> REDUCERS =
      Setting.integer("run.reducers", 1, 100_000, AUTO, "Reducers per job.");

  public static final Setting<Integer> SPLIT_BYTES =
      Setting.integer(
          "run.split-bytes", 256, Integer.MAX_VALUE, AUTO, "Most input bytes per map task.");

  public static final Setting<Integer> TASK_MEMORY =
      Setting.integer(
          "run.task-memory", 256, 1 << 20, "2048", "Megabytes per task container on a cluster.");

  /** These divide the work and never change a result, so they are in no fingerprint. */
  public static final List<Setting<?>> EXECUTION =
      List.of(THREADS, REDUCERS, SPLIT_BYTES, TASK_MEMORY, JoinSettings.BLOCK_SIZE);

  private RunSettings() {}
}
