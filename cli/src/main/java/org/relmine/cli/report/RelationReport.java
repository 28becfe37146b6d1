package org.relmine.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.relmine.workflows.graph.Summaries.format;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.relmine.api.Explorer;
import org.relmine.api.Relation;
import org.relmine.avro.ChangeKind;
import org.relmine.avro.RelationChange;
import org.relmine.cli.plot.Templates;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.parse.Language;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.text.ParseCount;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/** A folder with a page for browsing a result. The page loads facts as they come into view. */
public final class RelationReport {
  private static final int MOST_RELATIONS = 30_000;
  private static final int MOST_WORDINGS = 300;
  private static final int MOST_CHANGES = 200;
  private static final List<String> ASSETS =
      List.of("report.css", "data.js", "map.js", "report.js");

  private RelationReport() {}

  /** Gives the path of the page. */
  public static Path write(Result result, Optional<LocalDate> night, int mostFacts, Path folder)
      throws IOException {
    List<Relation> all = new Explorer(result).relations();
    List<Relation> relations = all.subList(0, Math.min(all.size(), MOST_RELATIONS));
    ReportFolder files = new ReportFolder(folder);
    FactShards facts = new FactShards(relations, mostFacts, files);
    facts.write(result);
    Similarities similarities = new Similarities(result, relations);
    files.writeData(
        "relations",
        Map.of(
            "shard", FactShards.SIZE,
            "links", similarities.links(),
            "relations", relations.stream().map(relation -> row(relation, facts)).toList()));
    for (String asset : ASSETS) {
      files.writeText(
          asset, Resources.toString(Resources.getResource(RelationReport.class, asset), UTF_8));
    }
    long totalFacts = result.manifest(RelationsStage.NAME).count(RelationCount.FACTS);
    Map<String, Object> values = new HashMap<>();
    values.put(
        "title", result.root().getName() + night.map(date -> ", night of " + date).orElse(""));
    values.put("language", ParseSettings.LANGUAGE.from(result) == Language.JA ? "ja" : "en");
    values.put(
        "totals",
        format(
            "%,d facts in %,d relations, from %,d sentences",
            totalFacts, all.size(), result.manifest(ParseStage.NAME).count(ParseCount.SENTENCES)));
    values.put(
        "cut",
        facts.count() == totalFacts
            ? List.of()
            : List.of(format("This report holds the strongest %,d of the facts.", facts.count())));
    values.put("warnings", Curation.warnings(result));
    values.put("funnel", Funnel.rows(result));
    values.put("stages", Funnel.stages(result));
    values.put("plots", Plots.of(result, similarities));
    values.put("nightly", night.isPresent());
    values.put("changes", changes(result));
    return files.writeText(
        "index.html", Templates.render(RelationReport.class, "index.html.mustache", values));
  }

  private static List<Object> row(Relation relation, FactShards facts) {
    return List.of(
        relation.relation(),
        relation.name(),
        relation.facts(),
        facts.first(relation),
        facts.held(relation),
        relation.wordings().size(),
        relation.wordings().stream()
            .limit(MOST_WORDINGS)
            .map(wording -> List.of(wording.pattern(), wording.count()))
            .toList());
  }

  private static List<Map<String, Object>> changes(Result result) throws IOException {
    Map<ChangeKind, List<RelationChange>> byKind = new EnumMap<>(ChangeKind.class);
    result.forEach(
        RelationsStage.CHANGES,
        change -> byKind.computeIfAbsent(change.getKind(), any -> new ArrayList<>()).add(change));
    return byKind.entrySet().stream()
        .map(
            kind ->
                Map.<String, Object>of(
                    "heading",
                    format(
                            "%,d %s",
                            kind.getValue().size(), kind.getKey().name().toLowerCase(Locale.ROOT))
                        + (kind.getValue().size() > MOST_CHANGES
                            ? "; the largest " + MOST_CHANGES
                            : ""),
                    "present",
                    kind.getKey() != ChangeKind.WENT,
                    "rows",
                    kind.getValue().stream()
                        .limit(MOST_CHANGES)
                        .map(RelationReport::change)
                        .toList()))
        .toList();
  }

  private static Map<String, Object> change(RelationChange change) {
    return Map.of(
        "id",
        change.getRelation(),
        "name",
        change.getName(),
        "before",
        format("%,d", change.getBefore()),
        "after",
        format("%,d", change.getAfter()),
        "difference",
        format("%+,d", change.getAfter() - change.getBefore()));
  }
}
