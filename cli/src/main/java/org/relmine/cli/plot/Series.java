package org.relmine.cli.plot;

import java.util.List;

/** One named line through its points, in their order. */
public record Series(String name, List<Point> points) {
  /** A point in the units of the axes. */
  public record Point(double x, double y) {}
}
