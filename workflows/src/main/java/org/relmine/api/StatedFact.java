package org.relmine.api;

import java.util.List;
import org.relmine.avro.Extraction;
import org.relmine.avro.Fact;
import org.relmine.core.cluster.Facts;

/**
 * Two entities in a relation.
 *
 * @param name the relation's, whose X and Y the entities are
 * @param count the distinct sentences that state it
 * @param confidence from 0 to 1; it ranks facts and is not a calibrated probability
 * @param evidence up to three of those sentences, the best first
 */
public record StatedFact(
    int relation,
    String name,
    String x,
    String y,
    long count,
    float confidence,
    List<Passage> evidence) {
  static StatedFact of(Fact fact) {
    List<Passage> evidence =
        Facts.quotes(fact).stream()
            .map(
                quote ->
                    Passage.of(
                        quote.getDocument(),
                        quote.getSentence(),
                        quote.getSpans().stream()
                            .map(offset -> quote.getSentence().codePointCount(0, offset))
                            .toList()))
            .toList();
    return new StatedFact(
        fact.getKey().getRelation(),
        fact.getName(),
        fact.getX(),
        fact.getY(),
        fact.getCount(),
        fact.getConfidence(),
        evidence);
  }

  static StatedFact of(Extraction found) {
    return new StatedFact(
        found.getRelation(),
        found.getName(),
        found.getX(),
        found.getY(),
        1,
        found.getConfidence(),
        List.of(Passage.of(found.getDocument(), found.getSentence(), found.getSpans())));
  }
}
