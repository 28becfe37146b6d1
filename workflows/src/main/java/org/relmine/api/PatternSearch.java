package org.relmine.api;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternRow;
import org.relmine.avro.RelationPattern;
import org.relmine.core.InputException;
import org.relmine.core.Suggestions;
import org.relmine.core.pattern.PatternIndex;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.vector.Features;
import org.relmine.core.vector.Inclusion;
import org.relmine.workflows.join.Cosines;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/** Finds patterns by their wordings, and compares them. */
final class PatternSearch {
  private final Result result;
  private final List<Pattern> patterns;
  private final PatternIndex index;

  PatternSearch(Result result) throws IOException {
    this.result = result;
    patterns = result.readAll(PatternsStage.PATTERNS);
    index = new PatternIndex(patterns, result);
  }

  PatternIndex.Match find(String wording) {
    return index
        .find(wording)
        .orElseThrow(
            () ->
                new InputException(
                    "'" + wording + "' is not among this result's patterns",
                    Suggestions.remedy(
                        suggestions(wording), "list them with 'relmine export DIR patterns'")));
  }

  private List<String> suggestions(String wording) {
    boolean inverse = Wordings.startsWithY(wording);
    return Suggestions.nearest(
            Wordings.ordered(wording, inverse),
            Lists.transform(patterns, pattern -> pattern.getPhrasing().getWording()))
        .stream()
        .map(known -> Wordings.ordered(known, inverse))
        .toList();
  }

  /** The pattern's place in a relation. It has none if it is negated or hidden. */
  Optional<RelationPattern> member(PatternIndex.Match match) throws IOException {
    List<RelationPattern> found = new ArrayList<>();
    result.forEachWith(
        RelationsStage.RELATIONS,
        RelationPattern::getPattern,
        List.of(match.pattern().getId()),
        found::add);
    return found.stream().findAny();
  }

  Similar similar(String wording, int top) throws IOException {
    PatternIndex.Match match = find(wording);
    int id = match.pattern().getId();
    List<Neighbour> neighbours = neighbours(id).stream().limit(top).toList();
    Inclusion implications = new Inclusion();
    result.forEachWith(
        PmiStage.ROWS,
        PatternRow::getPattern,
        Stream.concat(Stream.of(id), neighbours.stream().map(Neighbour::getOther)).toList(),
        implications::add);
    List<Similar.Rewording> rewordings = new ArrayList<>();
    for (Neighbour edge : neighbours) {
      PatternIndex.Match other =
          new PatternIndex.Match(
              patterns.get(edge.getOther()), edge.getInverse() != match.inverse());
      rewordings.add(
          new Similar.Rewording(
              wording(other),
              other.pattern().getCount(),
              path(other),
              edge.getScore(),
              edge.getCosine(),
              implications.of(id, edge.getOther(), edge.getInverse()),
              implications.of(edge.getOther(), id, edge.getInverse())));
    }
    return new Similar(wording(match), match.pattern().getCount(), path(match), rewordings);
  }

  Likeness compare(String wording, String otherWording, int top) throws IOException {
    PatternIndex.Match one = find(wording);
    PatternIndex.Match other = find(otherWording);
    boolean inverse = one.inverse() != other.inverse();
    Optional<RelationPattern> member = member(one);
    String relation =
        member(other)
            .filter(
                second ->
                    member
                        .filter(
                            first ->
                                first.getRelation() == second.getRelation()
                                    && (first.getInverse() != second.getInverse()) == inverse)
                        .isPresent())
            .map(RelationPattern::getName)
            .orElse(null);
    int id = one.pattern().getId();
    int otherId = other.pattern().getId();
    Cosines<?> cosines = Cosines.load(result, List.of(id, otherId));
    SharedFeatures shared = new SharedFeatures(result, one, other, top);
    return new Likeness(
        wording(one),
        wording(other),
        cosines.has(id) && cosines.has(otherId) ? (float) cosines.of(id, otherId, inverse) : null,
        relation,
        mainCue(one).isPresent() && mainCue(one).equals(mainCue(other)),
        shared.overlap(true, true),
        shared.overlap(true, false),
        shared.overlap(false, true));
  }

  private static Optional<Long> mainCue(PatternIndex.Match match) {
    return match.pattern().getPhrasing().getCues().stream()
        .findFirst()
        .map(Features::ofCue)
        .map(cue -> match.inverse() ? Features.mirror(cue) : cue);
  }

  private List<Neighbour> neighbours(int pattern) throws IOException {
    List<Neighbour> found = new ArrayList<>();
    result.forEachWith(
        JoinStage.NEIGHBOURS,
        Neighbours::getPattern,
        List.of(pattern),
        row -> found.addAll(row.getNeighbours()));
    return found;
  }

  private static String wording(PatternIndex.Match match) {
    return Wordings.ordered(match.pattern().getPhrasing().getWording(), match.inverse());
  }

  private static String path(PatternIndex.Match match) {
    return Wordings.ordered(match.pattern().getPhrasing().getPath(), match.inverse());
  }
}
