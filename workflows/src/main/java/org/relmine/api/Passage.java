package org.relmine.api;

import java.util.List;

/** A sentence that states a fact. Offsets count code points, and ends are excluded. */
public record Passage(
    String document, String sentence, int xStart, int xEnd, int yStart, int yEnd) {
  static Passage of(String document, String sentence, List<Integer> spans) {
    return new Passage(document, sentence, spans.get(0), spans.get(1), spans.get(2), spans.get(3));
  }
}
