package org.relmine.core.extract;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.relmine.avro.Argument;
import org.relmine.avro.Extraction;
import org.relmine.avro.FactKey;
import org.relmine.avro.Mention;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.MentionFinder;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.RelationSettings;

/**
 * Finds the facts in new text. Every phrase can be an entity, and each sentence is judged without
 * the corpus. Serves one thread. Memory: the phrases of one document.
 */
public final class Extractor {
  private final Model model;
  private final EntityFinder entities;
  private final MentionFinder mentions;
  private final double minConfidence;
  private final BiMap<String, Integer> ids = HashBiMap.create();

  public Extractor(Model model) {
    this.model = model;
    entities =
        new EntityFinder(
            model.phrases(),
            model.nounRuns(),
            text -> ids.computeIfAbsent(text, any -> ids.size()));
    mentions = new MentionFinder(entities, pair -> true, model.settings());
    minConfidence = RelationSettings.MIN_CONFIDENCE.from(model.settings());
  }

  /** In text order. A sentence states a fact once, by its surest mention. */
  public List<Extraction> extract(String id, List<Sentence> document) {
    List<Extraction> found = new ArrayList<>();
    for (SentenceMentions sentence : mentions(id, document)) {
      Map<FactKey, Extraction> facts = new LinkedHashMap<>();
      for (Mention mention : sentence.getMentions()) {
        model
            .relations()
            .find(mention)
            .filter(statement -> isSure(statement) && isAdmitted(mention))
            .ifPresent(
                statement ->
                    facts.merge(
                        statement.fact(),
                        describe(sentence, mention, statement),
                        BinaryOperator.maxBy(Comparator.comparing(Extraction::getConfidence))));
      }
      found.addAll(facts.values());
    }
    return found;
  }

  /** Their entities' ids hold until the next call. */
  List<SentenceMentions> mentions(String id, List<Sentence> document) {
    ids.clear();
    return mentions.find(id, document);
  }

  List<Span> phrases(Sentence sentence) {
    return entities.phrases(sentence);
  }

  String text(int entity) {
    return Objects.requireNonNull(ids.inverse().get(entity));
  }

  boolean isSure(RelationIndex.Statement statement) {
    return statement.confidence() >= minConfidence;
  }

  boolean isAdmitted(Mention mention) {
    return model
        .entities()
        .admits(text(mention.getX().getEntity()), text(mention.getY().getEntity()));
  }

  private Extraction describe(
      SentenceMentions sentence, Mention mention, RelationIndex.Statement statement) {
    Argument x = statement.inverse() ? mention.getY() : mention.getX();
    Argument y = statement.inverse() ? mention.getX() : mention.getY();
    return new Extraction(
        sentence.getDocument(),
        statement.fact().getRelation(),
        statement.name(),
        text(x.getEntity()),
        text(y.getEntity()),
        statement.confidence(),
        Wordings.ordered(mention.getPhrasing().getWording(), statement.inverse()),
        sentence.getSentence(),
        Stream.of(x.getStart(), x.getEnd(), y.getStart(), y.getEnd())
            .map(offset -> sentence.getSentence().codePointCount(0, offset))
            .toList(),
        sentence.getContext());
  }
}
