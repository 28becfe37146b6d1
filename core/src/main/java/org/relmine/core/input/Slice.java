package org.relmine.core.input;

/**
 * The bytes of a file whose documents one task reads.
 *
 * @param end exclusive
 */
public record Slice(long start, long end) {
  public static final Slice WHOLE = new Slice(0, Long.MAX_VALUE);
}
