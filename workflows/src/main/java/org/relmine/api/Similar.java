package org.relmine.api;

import java.util.List;

/**
 * A pattern and its rewordings, all with X and Y in the order that was asked for.
 *
 * @param count the pattern's mentions in distinct sentences
 * @param path its dependency path
 * @param similar by falling score
 */
public record Similar(String pattern, long count, String path, List<Rewording> similar) {
  /**
   * A pattern that is similar to the given one.
   *
   * @param score the cosine, weighed by how far this pattern's vector can be trusted
   * @param implies how far the given pattern implies this one, from 0 to 1
   * @param implied how far this one implies the given one
   */
  public record Rewording(
      String pattern,
      long count,
      String path,
      float score,
      float cosine,
      float implies,
      float implied) {}
}
