package org.relmine.core.phrase;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.relmine.core.parse.Sentence;
import org.relmine.core.text.Digests;

/** Finds a sentence's phrases and looks up their entity ids. Holds up to 32 bytes per entity. */
public final class EntityFinder {
  /** The id of a phrase that is too rare to be an entity. */
  public static final int NO_ENTITY = -1;

  /** A sentence with more phrases gives no pairs, whose number grows with the square. */
  public static final int MOST_PHRASES = 200;

  private final Long2IntMap ids = new Long2IntOpenHashMap();
  private final PhraseJoiner joiner;
  private final NounRuns nounRuns;

  private final ToIntFunction<String> unknown;

  public EntityFinder(PhraseJoiner joiner, NounRuns nounRuns) {
    this(joiner, nounRuns, text -> NO_ENTITY);
  }

  /** The function gives the id of a text that was not added. */
  public EntityFinder(PhraseJoiner joiner, NounRuns nounRuns, ToIntFunction<String> unknown) {
    this.unknown = unknown;
    this.joiner = joiner;
    this.nounRuns = nounRuns;
  }

  public void add(String text, int id) {
    ids.put(Digests.of(text), id);
  }

  /** In text order, and never overlapping. */
  public List<Span> phrases(Sentence sentence) {
    List<Span> phrases = new ArrayList<>();
    for (List<Span> run : nounRuns.find(sentence)) {
      phrases.addAll(joiner.joinSpans(run));
    }
    return phrases;
  }

  public int id(Span phrase) {
    int id = ids.getOrDefault(Digests.of(phrase.text()), NO_ENTITY);
    return id == NO_ENTITY ? unknown.applyAsInt(phrase.text()) : id;
  }
}
