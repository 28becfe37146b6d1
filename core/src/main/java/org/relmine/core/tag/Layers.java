package org.relmine.core.tag;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledDocument;

/** Sorts tags into layers, so that tags whose spans nest are found independently. */
public final class Layers {
  /** Two tags nest if their spans overlap in this share of the rarer one's. */
  private static final double NESTING = 0.3;

  private final Multiset<String> counts = HashMultiset.create();
  private final Multiset<List<String>> overlaps = HashMultiset.create();

  public void add(LabelledDocument document) {
    List<Label> labels = new ArrayList<>(document.getLabels());
    labels.sort(Comparator.comparingInt(Label::getStart));
    for (int i = 0; i < labels.size(); i++) {
      Label label = labels.get(i);
      counts.add(label.getTag());
      for (int j = i + 1; j < labels.size() && labels.get(j).getStart() < label.getEnd(); j++) {
        overlaps.add(List.of(label.getTag(), labels.get(j).getTag()));
        overlaps.add(List.of(labels.get(j).getTag(), label.getTag()));
      }
    }
  }

  /** An EFFECT that holds an ATTRIBUTE and a VALUE is in none, since it is paired from those. */
  public List<List<String>> layers() {
    List<List<String>> layers = new ArrayList<>();
    for (String tag : new TreeSet<>(counts.elementSet())) {
      if (tag.equalsIgnoreCase(Effects.EFFECT)
          && holds(tag, Effects.ATTRIBUTE)
          && holds(tag, Effects.VALUE)) {
        continue;
      }
      layers.stream()
          .filter(layer -> layer.stream().noneMatch(other -> nests(tag, other)))
          .findFirst()
          .ifPresentOrElse(
              layer -> layer.add(tag), () -> layers.add(new ArrayList<>(List.of(tag))));
    }
    return layers;
  }

  private boolean holds(String tag, String name) {
    return counts.elementSet().stream().anyMatch(o -> o.equalsIgnoreCase(name) && nests(tag, o));
  }

  private boolean nests(String tag, String other) {
    return overlaps.count(List.of(tag, other))
        >= NESTING * Math.min(counts.count(tag), counts.count(other));
  }
}
