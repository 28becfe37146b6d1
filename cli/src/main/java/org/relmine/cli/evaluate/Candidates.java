package org.relmine.cli.evaluate;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.relmine.avro.Pattern;
import org.relmine.cli.export.ExportFormat;
import org.relmine.cli.export.TableWriter;
import org.relmine.core.InputException;
import org.relmine.core.evaluate.SharedPairs;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.vector.Features;
import org.relmine.mappers.entities.EntityTexts;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.store.Result;

/** Writes pairs of patterns for a person to label, in the form that {@link LabelFile} reads. */
public final class Candidates {
  /** Rarer patterns share too few entity pairs to be worth a person's time. */
  private static final int FREQUENT_PATTERNS = 1000;

  private Candidates() {}

  public static void write(Result result, int limit, Writer out) throws IOException {
    SharedPairs shared = new SharedPairs();
    result.forEach(
        CountStage.COUNTS,
        counts -> {
          if (counts.getPattern() < FREQUENT_PATTERNS) {
            shared.add(counts);
          }
        });
    List<SharedPairs.Candidate> candidates =
        shared.best(limit, CountSettings.INVERSES.from(result));
    if (candidates.isEmpty()) {
      throw new InputException("no two patterns share an entity pair", "run on more text");
    }
    List<Pattern> patterns = result.readAll(PatternsStage.PATTERNS);
    EntityTexts entities = EntityTexts.load(result.conf(), result.folder(EntitiesStage.ENTITIES));
    TableWriter table =
        new TableWriter(
            ExportFormat.TSV, List.of("pattern", "other", "label", "shared", "examples"), out);
    for (SharedPairs.Candidate pair : candidates) {
      table.row(
          patterns.get(pair.first()).getPhrasing().getWording(),
          Wordings.ordered(patterns.get(pair.second()).getPhrasing().getWording(), pair.inverse()),
          "",
          pair.shared(),
          Arrays.stream(shared.examples(pair))
              .mapToObj(
                  both ->
                      "(%s, %s)"
                          .formatted(
                              entities.get(Features.entity(both, false)),
                              entities.get(Features.entity(both, true))))
              .collect(joining(" ")));
    }
  }
}
