package org.relmine.workflows.store;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.relmine.core.settings.Setting;

/**
 * What a committed folder says about itself.
 *
 * @param format the version of the stored layout and schemas
 * @param fingerprint covers inputs, settings, code and models, and names the folder
 * @param settings the values that the stage ran with, by property; an {@code auto} that has one
 *     value for the whole stage is settled
 * @param files the length of each data file, by its path in the folder
 * @param checksums the CRC-32C of each, if it was written to a local disk, which keeps none itself
 * @param partitions fingerprints of sibling folders that hold this one's data
 */
public record Manifest(
    int format,
    String stage,
    String fingerprint,
    Map<String, String> settings,
    Map<String, Long> counters,
    Map<String, Long> files,
    Map<String, Long> checksums,
    List<String> partitions,
    long millis) {
  public static final int FORMAT = 1;

  public Manifest {
    Objects.requireNonNull(files);
    checksums = Objects.requireNonNullElse(checksums, Map.of());
  }

  /** The manifest of a stage whose data is in these committed passes. */
  public static Manifest of(String fingerprint, List<Manifest> passes) {
    Map<String, Long> counters = new TreeMap<>();
    passes.forEach(pass -> pass.counters.forEach((name, n) -> counters.merge(name, n, Long::sum)));
    return new Manifest(
        FORMAT,
        passes.get(0).stage,
        fingerprint,
        passes.get(0).settings,
        counters,
        Map.of(),
        Map.of(),
        passes.stream().map(Manifest::fingerprint).toList(),
        passes.stream().mapToLong(Manifest::millis).sum());
  }

  /** The names of this folder and its partitions. */
  List<String> folders() {
    return Stream.concat(Stream.of(fingerprint), partitions.stream()).toList();
  }

  public long count(Enum<?> counter) {
    return counters.getOrDefault(counter.name(), 0L);
  }

  public <T> T setting(Setting<T> setting) {
    return setting.from(settings::get);
  }
}
