package org.relmine.cli.plot;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/** A linear axis. It reaches from the round number at or below min to that at or above max. */
public record Axis(String label, double min, double max) {
  private static final int MOST_STEPS = 8;

  /** At least two round numbers, evenly spaced and rising. */
  List<BigDecimal> ticks() {
    BigDecimal step = step(max > min ? max - min : 1);
    BigDecimal first = BigDecimal.valueOf(min).divide(step, 0, RoundingMode.FLOOR);
    BigDecimal last = BigDecimal.valueOf(max).divide(step, 0, RoundingMode.CEILING);
    return Stream.iterate(first.multiply(step), step::add)
        .limit(Math.max(1, last.subtract(first).intValue()) + 1L)
        .toList();
  }

  /** Where a value stands, from 0 at the first tick to 1 at the last. */
  double share(double value) {
    List<BigDecimal> ticks = ticks();
    double first = ticks.get(0).doubleValue();
    return (value - first) / (ticks.get(ticks.size() - 1).doubleValue() - first);
  }

  private static BigDecimal step(double range) {
    int exponent = (int) Math.floor(Math.log10(range / MOST_STEPS));
    return Stream.of(1, 2, 5, 10, 20)
        .map(digits -> BigDecimal.valueOf(digits, -exponent).stripTrailingZeros())
        .filter(step -> step.doubleValue() * MOST_STEPS >= range)
        .findFirst()
        .orElseThrow();
  }
}
