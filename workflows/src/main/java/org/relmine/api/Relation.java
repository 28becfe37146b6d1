package org.relmine.api;

import java.util.List;

/**
 * A group of wordings that mean the same.
 *
 * @param relation its id, which holds from night to night but not from batch to batch
 * @param facts how many it has
 * @param example the X and Y of its strongest fact; empty if it has none
 * @param wordings the most frequent first, each with X and Y in the relation's order
 */
public record Relation(
    int relation, String name, long facts, List<String> example, List<Wording> wordings) {
  /**
   * One way to word a relation.
   *
   * @param count its mentions in distinct sentences
   * @param fit 1 if it has the leading wording's main word; else the cosine by which it joined
   */
  public record Wording(String pattern, long count, float fit) {}
}
