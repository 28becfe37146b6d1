package org.relmine.core.settings;

import static org.relmine.core.settings.Setting.AUTO;

import java.util.List;
import java.util.Optional;

/** Settings of the extract stage. */
public final class ExtractSettings {
  public static final Setting<Optional<String>> RESULT =
      Setting.path(
          "extract.result", "The output folder whose relations are applied; the command's DIR.");

  public static final Setting<String> NIGHT =
      Setting.name(
          "extract.night",
          "latest",
          "Which of that folder's nights is applied; the command's --night.");

  public static final Setting<Double> MIN_CONFIDENCE =
      Setting.number(
          "extract.min-confidence",
          0,
          1,
          AUTO,
          "Least confidence of a fact; auto takes the result's relations.min-confidence.");

  public static final List<Setting<?>> ALL = List.of(RESULT, NIGHT, MIN_CONFIDENCE);

  private ExtractSettings() {}
}
