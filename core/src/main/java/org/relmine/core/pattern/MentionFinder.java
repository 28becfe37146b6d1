package org.relmine.core.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.relmine.avro.Argument;
import org.relmine.avro.Mention;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.Setting;

/** Finds the pairs of entities in a sentence that a pattern connects. */
public final class MentionFinder {
  private final EntityFinder entities;
  private final LongPredicate isFrequentPair;
  private final int namesNeeded;
  private final Grammar grammar;
  private final boolean keepRarePairs;

  /** The predicate is asked about {@link PairKeys}. */
  public MentionFinder(
      EntityFinder entities, LongPredicate isFrequentPair, Setting.Source settings) {
    this.entities = entities;
    this.isFrequentPair = isFrequentPair;
    namesNeeded = PairSettings.NAMES.from(settings);
    grammar = Grammar.of(settings);
    keepRarePairs = PatternSettings.RARE_PAIRS.from(settings);
  }

  public List<Mention> find(Sentence sentence) {
    List<Span> phrases = entities.phrases(sentence);
    int[] entityAt = new int[sentence.size()];
    int names = 0;
    for (Span phrase : phrases) {
      entityAt[phrase.start()] =
          phrase.name() || namesNeeded < 2 ? entities.id(phrase) : EntityFinder.NO_ENTITY;
      names += phrase.name() ? 1 : 0;
    }
    if (phrases.size() < 2 || names < namesNeeded) {
      return List.of();
    }
    List<Mention> mentions = new ArrayList<>();
    for (Grammar.Link link :
        grammar.links(
            sentence, phrases, phrase -> entityAt[phrase.start()] != EntityFinder.NO_ENTITY)) {
      Span x = link.x();
      Span y = link.y();
      int xEntity = entityAt[x.start()];
      int yEntity = entityAt[y.start()];
      if (xEntity == yEntity || (x.name() ? 1 : 0) + (y.name() ? 1 : 0) < namesNeeded) {
        continue;
      }
      boolean frequent = isFrequentPair.test(PairKeys.of(xEntity, yEntity));
      if (frequent || keepRarePairs) {
        mentions.add(
            new Mention(
                argument(sentence, x, xEntity),
                argument(sentence, y, yEntity),
                frequent,
                link.phrasing().get()));
      }
    }
    return mentions;
  }

  private static Argument argument(Sentence sentence, Span span, int entity) {
    return new Argument(entity, sentence.starts()[span.start()], sentence.ends()[span.end() - 1]);
  }
}
