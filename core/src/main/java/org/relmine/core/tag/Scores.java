package org.relmine.core.tag;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.TagCount;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.TaggerSettings.Extent;

/** Precision and recall, summed over documents. */
public final class Scores {
  private long correct;
  private long found;
  private long labelled;

  /** Compares what was found in a document with its labels, for each tag of either. */
  public static List<TagCount> compare(
      LabelledDocument document, List<Sentence> sentences, List<TaggedSpan> spans, Extent match) {
    Positions positions = new Positions(sentences);
    Map<String, TagCount> counts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Function<String, TagCount> start =
        tag -> new TagCount(document.getNumber(), document.getSource(), tag, 0, 0, 0);
    Set<Label> wanted = new HashSet<>();
    for (Label label : document.getLabels()) {
      TagCount count = counts.computeIfAbsent(label.getTag(), start);
      count.setLabelled(count.getLabelled() + (wanted.add(compared(label, match)) ? 1 : 0));
    }
    for (TaggedSpan span : spans) {
      TagCount count = counts.computeIfAbsent(span.getTag(), start);
      boolean right = wanted.remove(compared(positions.inCharacters(span), match));
      count.setFound(count.getFound() + 1);
      count.setCorrect(count.getCorrect() + (right ? 1 : 0));
    }
    return List.copyOf(counts.values());
  }

  private static Label compared(Label label, Extent match) {
    return new Label(
        label.getTag().toUpperCase(Locale.ROOT),
        match == Extent.SPAN ? label.getStart() : 0,
        label.getEnd());
  }

  /** Whether the count is of one of its source's tags. Of any other, nothing is known there. */
  public static boolean isKnown(TagCount count, Collection<String> ofSource) {
    return ofSource.stream().anyMatch(count.getTag()::equalsIgnoreCase);
  }

  public static Scores of(Collection<TagCount> counts) {
    Scores sum = new Scores();
    counts.forEach(sum::add);
    return sum;
  }

  public void add(TagCount count) {
    correct += count.getCorrect();
    found += count.getFound();
    labelled += count.getLabelled();
  }

  public long found() {
    return found;
  }

  public long labelled() {
    return labelled;
  }

  public double precision() {
    return (double) correct / Math.max(1, found);
  }

  public double recall() {
    return (double) correct / Math.max(1, labelled);
  }

  public double f1() {
    return 2.0 * correct / Math.max(1, found + labelled);
  }
}
