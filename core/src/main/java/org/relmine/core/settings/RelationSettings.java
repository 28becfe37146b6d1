package org.relmine.core.settings;

import java.util.List;
import java.util.Optional;

/** Settings of the relations stage. */
public final class RelationSettings {
  public static final Setting<Double> THRESHOLD =
      Setting.number(
              "relations.threshold",
              0,
              1,
              Setting.AUTO,
              "Least score of a pattern as a neighbour of its relation's leading pattern.")
          .inPaper("0.7");

  public static final Setting<Boolean> BY_CUE =
      Setting.flag(
              "relations.by-cue",
              true,
              "Keep patterns together that have the same main word with X and Y in the same parts.")
          .inPaper("false");

  public static final Setting<Double> MIN_CONFIDENCE =
      Setting.number("relations.min-confidence", 0, 1, "0.7", "Least confidence of a fact.")
          .inPaper("0");

  public static final Setting<Optional<String>> CURATION =
      Setting.path(
          "relations.curation",
          "A file that names, merges or hides relations and lists entities; else curation.txt in the output folder.");

  public static final Setting<Double> OVERLAP =
      Setting.number(
              "relations.overlap",
              0,
              1,
              Setting.AUTO,
              "Least cosine of two relations' recurring entity pairs for them to merge; 1 merges none.")
          .inPaper("1");

  public static final List<Setting<?>> ALL =
      List.of(THRESHOLD, OVERLAP, BY_CUE, MIN_CONFIDENCE, CURATION);

  private RelationSettings() {}
}
