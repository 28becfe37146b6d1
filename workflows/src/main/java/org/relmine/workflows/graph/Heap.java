package org.relmine.workflows.graph;

import org.relmine.core.InputException;

/** Refuses work that the driver cannot hold, before it is allocated. */
public final class Heap {
  /** A generational collector cannot fill its whole heap with long-lived arrays. */
  private static final double USABLE = 0.7;

  private Heap() {}

  /** The alternatives end a list of remedies that starts with a larger heap. */
  public static void require(double bytes, String work, String alternatives) {
    double heap = bytes / USABLE;
    if (heap > Runtime.getRuntime().maxMemory()) {
      throw new InputException(
          work + " does not fit in memory",
          Summaries.format(
              "set RELMINE_OPTS=-Xmx%.0fg (under Oozie, raise driverMemoryMb), %s",
              Math.ceil(heap / 1e9 + 0.5), alternatives));
    }
  }
}
