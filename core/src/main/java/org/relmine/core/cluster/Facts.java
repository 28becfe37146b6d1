package org.relmine.core.cluster;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.relmine.avro.Fact;
import org.relmine.avro.FactEntry;
import org.relmine.avro.FactKey;
import org.relmine.avro.Quote;
import org.relmine.avro.RelationSize;

/** How facts are ranked, and how they are found by an entity's name. */
public final class Facts {
  /** The order of the facts table, without the cost of Avro's generic comparison. */
  public static final Comparator<FactKey> BY_KEY =
      Comparator.comparingInt(FactKey::getRelation)
          .thenComparingInt(FactKey::getX)
          .thenComparingInt(FactKey::getY);

  public static final Comparator<FactEntry> STRONGEST_FIRST =
      Comparator.comparingDouble((FactEntry entry) -> -entry.getConfidence())
          .thenComparingLong(entry -> -entry.getCount())
          .thenComparing(FactEntry::getFact, BY_KEY);

  public static final Comparator<Fact> STRONGEST_FACT_FIRST =
      Comparator.comparing(Facts::entry, STRONGEST_FIRST);

  private Facts() {}

  /** All of the fact's kept sentences, the best first. */
  public static List<Quote> quotes(Fact fact) {
    Quote best = new Quote(fact.getDocument(), fact.getSentence(), fact.getSpans());
    return Stream.concat(Stream.of(best), fact.getMore().stream()).toList();
  }

  /** A name as users may type it: in any case or width, with any spaces. */
  public static String fold(String name) {
    String plain = Normalizer.normalize(name.replace('’', '\''), Normalizer.Form.NFKC);
    return CharMatcher.whitespace().trimAndCollapseFrom(plain, ' ').toLowerCase(Locale.ROOT);
  }

  /** Has the last word first, so that one sorted index finds both full names and surnames. */
  public static String term(String name) {
    String folded = fold(name);
    int space = folded.lastIndexOf(' ');
    return space < 0 ? folded : folded.substring(space + 1) + ' ' + folded.substring(0, space);
  }

  /** The fact's rank, filed under no entity. It outlives the record which Avro reuses. */
  public static FactEntry entry(Fact fact) {
    FactKey key = fact.getKey();
    return new FactEntry(
        "",
        key.getX(),
        new FactKey(key.getRelation(), key.getX(), key.getY()),
        fact.getCount(),
        fact.getConfidence());
  }

  /** Two shares of one relation's facts, taken together. */
  public static RelationSize sum(RelationSize one, RelationSize other) {
    RelationSize best =
        STRONGEST_FIRST.compare(one.getExample(), other.getExample()) <= 0 ? one : other;
    return new RelationSize(
        one.getFacts() + other.getFacts(), best.getExample(), best.getX(), best.getY());
  }
}
