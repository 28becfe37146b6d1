package org.relmine.core.tag;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.Span;

/** A tagger's spans as the typed entities of a run. Each sentence is tagged by itself. */
public final class TaggedRuns implements NounRuns {
  private static final Set<PartOfSpeech> NOMINAL =
      Set.of(PartOfSpeech.NOUN, PartOfSpeech.PROPN, PartOfSpeech.NUM);
  private static final Pattern NOT_IN_TYPE = Pattern.compile("[^\\p{L}\\p{N}]");

  private final Tagger tagger;

  /** Tasks of one process share their finder of entities. */
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<TokenFeatures> features;

  public TaggedRuns(Tagger tagger) {
    this.tagger = tagger;
    features = ThreadLocal.withInitial(() -> new TokenFeatures(tagger.training()));
  }

  /**
   * Of nested spans the inner counts. One without a noun, such as a verb, is left to the pattern.
   */
  @Override
  public List<List<Span>> find(Sentence sentence) {
    List<Sentence> alone = List.of(sentence);
    List<TaggedSpan> spans = tagger.spans(tagger.score(alone, features.get(), false));
    List<List<Span>> runs = new ArrayList<>();
    for (int i = 0; i < spans.size(); i++) {
      TaggedSpan span = spans.get(i);
      List<PartOfSpeech> kinds =
          Arrays.asList(sentence.partsOfSpeech()).subList(span.getStart(), span.getEnd());
      boolean outer = i + 1 < spans.size() && spans.get(i + 1).getStart() < span.getEnd();
      if (!outer && !Collections.disjoint(kinds, NOMINAL)) {
        runs.add(List.of(entity(sentence, span, kinds.contains(PartOfSpeech.PROPN))));
      }
    }
    return runs;
  }

  private static Span entity(Sentence sentence, TaggedSpan span, boolean name) {
    String text =
        sentence
            .text()
            .substring(sentence.starts()[span.getStart()], sentence.ends()[span.getEnd() - 1]);
    boolean openingCapital =
        span.getStart() == 0 && !name && CharMatcher.inRange('A', 'Z').countIn(text) == 1;
    return new Span(
        span.getStart(),
        span.getEnd(),
        openingCapital ? text.toLowerCase(Locale.ROOT) : text,
        name ? Span.Sort.NAME : Span.Sort.KIND,
        -1,
        NOT_IN_TYPE.matcher(span.getTag().toUpperCase(Locale.ROOT)).replaceAll("_"));
  }

  @Override
  public boolean isWholeName(String word) {
    return true;
  }
}
