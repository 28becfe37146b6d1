package org.relmine.core.tag;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.relmine.avro.TaggedSpan;

/** The paper's tags, and the pairing of an ATTRIBUTE with a VALUE into an EFFECT. */
public final class Effects {
  public static final String TECHNOLOGY = "TECHNOLOGY";
  public static final String ATTRIBUTE = "ATTRIBUTE";
  public static final String VALUE = "VALUE";
  public static final String EFFECT = "EFFECT";

  private Effects() {}

  public static boolean is(TaggedSpan span, String tag) {
    return span.getTag().equalsIgnoreCase(tag);
  }

  /** Pairs neighbours among spans in text order, the closest first and each at most once. */
  public static List<TaggedSpan> pair(List<TaggedSpan> spans, int maxGap) {
    List<TaggedSpan> parts = spans.stream().filter(s -> is(s, ATTRIBUTE) || is(s, VALUE)).toList();
    IntUnaryOperator gap = i -> parts.get(i + 1).getStart() - parts.get(i).getEnd();
    BitSet used = new BitSet();
    List<TaggedSpan> effects = new ArrayList<>();
    for (int i :
        IntStream.range(0, parts.size() - 1)
            .boxed()
            .sorted(Comparator.comparing(gap::applyAsInt))
            .toList()) {
      TaggedSpan one = parts.get(i);
      TaggedSpan next = parts.get(i + 1);
      if (one.getSentence() == next.getSentence()
          && !is(one, next.getTag())
          && gap.applyAsInt(i) <= maxGap
          && used.get(i, i + 2).isEmpty()) {
        used.set(i, i + 2);
        effects.add(
            new TaggedSpan(
                one.getSentence(), one.getStart(), Math.max(one.getEnd(), next.getEnd()), EFFECT));
      }
    }
    return effects;
  }
}
