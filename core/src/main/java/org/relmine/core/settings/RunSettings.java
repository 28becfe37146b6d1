package org.relmine.core.settings;

import static org.relmine.core.settings.Setting.AUTO;

import java.util.List;

/** Settings that belong to no single stage. */
public final class RunSettings {
  public static final Setting<Integer> SEED =
      Setting.integer("seed", 0, Integer.MAX_VALUE, "1", "Seeds every random choice.");

  public static final Setting<Integer> THREADS =
      Setting.integer("run.threads", 1, 1024, AUTO, "Tasks at a time in a local run.");

  public static final Setting<Integer> REDUCERS =
      Setting.integer("run.reducers", 1, 100_000, AUTO, "Reducers per job.");

  public static final Setting<Integer> SPLIT_BYTES =
      Setting.integer(
          "run.split-bytes", 256, Integer.MAX_VALUE, AUTO, "Most input bytes per map task.");

  /** These divide the work and never change a result, so they are in no fingerprint. */
  public static final List<Setting<?>> EXECUTION = List.of(THREADS, REDUCERS, SPLIT_BYTES);

  private RunSettings() {}
}
