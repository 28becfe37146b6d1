package org.relmine.core.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.relmine.avro.Argument;
import org.relmine.avro.Mention;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.phrase.References;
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
  private final Supplier<References> newReferences;
  private final boolean keepRarePairs;
  private final double minConfidence;

  /** The predicate is asked about {@link PairKeys}. */
  public MentionFinder(
      EntityFinder entities, LongPredicate isFrequentPair, Setting.Source settings) {
    this.entities = entities;
    this.isFrequentPair = isFrequentPair;
    namesNeeded = PairSettings.NAMES.from(settings);
    grammar = Grammar.of(settings);
    newReferences = References.of(settings);
    // Nothing has settled it yet where a single sentence is read.
    minConfidence =
        PatternSettings.MIN_CONFIDENCE.text(settings).equals(Setting.AUTO)
            ? 0
            : PatternSettings.MIN_CONFIDENCE.from(settings);
    keepRarePairs = PatternSettings.RARE_PAIRS.from(settings);
  }

  /** Those of a document's sentences that have mentions. */
  public List<SentenceMentions> find(String id, List<Sentence> document) {
    References references = newReferences.get();
    List<SentenceMentions> found = new ArrayList<>();
    for (int i = 0; i < document.size(); i++) {
      Sentence sentence = document.get(i);
      List<Span> phrases = references.resolve(sentence, entities.phrases(sentence));
      List<Mention> mentions = find(sentence, phrases);
      if (!mentions.isEmpty()) {
        int namedIn = namedIn(sentence, phrases, mentions, i);
        found.add(
            new SentenceMentions(
                id, sentence.text(), mentions, namedIn == i ? "" : document.get(namedIn).text()));
      }
    }
    return found;
  }

  /** The mentions of a sentence by itself. */
  public List<Mention> find(Sentence sentence) {
    return find(sentence, newReferences.get().resolve(sentence, entities.phrases(sentence)));
  }

  private List<Mention> find(Sentence sentence, List<Span> phrases) {
    int[] entityAt = new int[sentence.size()];
    int names = 0;
    for (Span phrase : phrases) {
      entityAt[phrase.start()] =
          phrase.specific() || namesNeeded < 2 ? entities.id(phrase) : EntityFinder.NO_ENTITY;
      names += phrase.specific() ? 1 : 0;
    }
    if (phrases.size() < 2 || phrases.size() > EntityFinder.MOST_PHRASES || names < namesNeeded) {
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
      if (xEntity == yEntity
          || link.confidence() < minConfidence
          || (x.specific() ? 1 : 0) + (y.specific() ? 1 : 0) < namesNeeded) {
        continue;
      }
      boolean frequent = isFrequentPair.test(PairKeys.of(xEntity, yEntity));
      if (frequent || keepRarePairs) {
        mentions.add(
            new Mention(
                argument(sentence, x, xEntity),
                argument(sentence, y, yEntity),
                frequent,
                Phrasings.typed(link.phrasing().get(), x.type(), y.type()),
                link.confidence()));
      }
    }
    return mentions;
  }

  /** The index of the sentence that names an argument which this one refers to, or else its own. */
  private static int namedIn(
      Sentence sentence, List<Span> phrases, List<Mention> mentions, int own) {
    for (Span phrase : phrases) {
      int start = sentence.starts()[phrase.start()];
      if (phrase.sort() == Span.Sort.REFERENCE
          && phrase.namedIn() != own
          && mentions.stream()
              .anyMatch(m -> m.getX().getStart() == start || m.getY().getStart() == start)) {
        return phrase.namedIn();
      }
    }
    return own;
  }

  private static Argument argument(Sentence sentence, Span span, int entity) {
    return new Argument(entity, sentence.starts()[span.start()], sentence.ends()[span.end() - 1]);
  }
}
