package org.relmine.core.join;

import it.unimi.dsi.fastutil.HashCommon;

/** A seeded share of the patterns. A pair is audited if its larger id is among them. */
public record AuditSample(double share, long seed) {
  private static final double EXPECTED_PATTERNS = 512;

  public static double shareFor(int patterns) {
    return Math.min(1, EXPECTED_PATTERNS / patterns);
  }

  public boolean contains(int pattern) {
    long hash = HashCommon.murmurHash3(((seed + 1) << 32) + pattern);
    return (hash >>> 11) * 0x1p-53 < share;
  }
}
