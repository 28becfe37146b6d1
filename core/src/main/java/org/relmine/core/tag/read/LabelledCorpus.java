package org.relmine.core.tag.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.relmine.avro.Label;
import org.relmine.avro.LabelSource;
import org.relmine.avro.LabelledText;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.InputException;
import org.relmine.core.input.InputSample;
import org.relmine.core.parse.japanese.Scripts;

/**
 * Numbers the documents of labelled files, maps their tags, and notes which source uses which. It
 * holds no document.
 */
public final class LabelledCorpus {
  /** A file with fewer documents says too little about its tag set, and goes with its folder. */
  private static final int SOURCE_DOCUMENTS = 10;

  /** A Japanese character says about as much as this many Latin letters. */
  private static final int JAPANESE_WEIGHT = 3;

  private static final int MAX_TAGS = 1000;

  private final TagMap tags;
  private final Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Set<String>> sources = new LinkedHashMap<>();
  private final Set<String> dropped = new TreeSet<>();
  private Optional<RejectedRecord> firstFault = Optional.empty();
  private int documents;
  private long japaneseLead;

  public LabelledCorpus(TagMap tags) {
    this.tags = tags;
  }

  /** The file's documents, ready to be parsed. */
  public List<LabelledText> add(LabelledFile file, String name, String folder) {
    String place = file.documents().size() >= SOURCE_DOCUMENTS ? name : folder;
    firstFault = firstFault.or(() -> file.faults().stream().findFirst());
    List<LabelledText> texts = new ArrayList<>();
    for (LabelledFile.Entry entry : file.documents()) {
      LabelledText text = entry.text();
      text.setNumber(documents++);
      text.setSource(entry.kind().isEmpty() ? place : entry.kind());
      text.setLabels(mapped(text.getLabels()));
      Set<String> used = sources.computeIfAbsent(text.getSource(), unused -> new TreeSet<>());
      text.getLabels().forEach(label -> used.add(label.getTag()));
      japaneseLead +=
          text.getText()
              .chars()
              .map(c -> Scripts.isJapanese(c) ? JAPANESE_WEIGHT : Character.isLetter(c) ? -1 : 0)
              .sum();
      texts.add(text);
    }
    return texts;
  }

  private List<Label> mapped(List<Label> labels) {
    Set<Label> mapped = new LinkedHashSet<>();
    for (Label label : labels) {
      tags.apply(label.getTag())
          .map(tag -> spellings.computeIfAbsent(tag, first -> first))
          .ifPresentOrElse(
              tag -> mapped.add(new Label(tag, label.getStart(), label.getEnd())),
              () -> dropped.add(label.getTag()));
    }
    return new ArrayList<>(mapped);
  }

  public List<LabelSource> sources() {
    return sources.entrySet().stream()
        .map(source -> new LabelSource(source.getKey(), List.copyOf(source.getValue())))
        .toList();
  }

  /** Refuses input that has no span, or too many tags. */
  public void requireLabels() {
    if (spellings.size() > MAX_TAGS) {
      throw new InputException(
          "the input has more than " + MAX_TAGS + " tags", "select some with parse.tags");
    }
    if (!spellings.isEmpty()) {
      return;
    }
    if (!dropped.isEmpty()) {
      throw new InputException(
          "parse.tags selects none of the input's tags",
          "name some of " + String.join(", ", dropped));
    }
    throw new InputException(
        "the input has no labelled span"
            + firstFault.map(bad -> ", and " + InputSample.describe(bad)).orElse(""),
        "give inline tags, brat, CoNLL columns, KNP, or JSON Lines with spans");
  }

  public boolean isMostlyJapanese() {
    return japaneseLead > 0;
  }
}
