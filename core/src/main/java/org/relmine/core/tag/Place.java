package org.relmine.core.tag;

import java.util.List;
import org.relmine.avro.Label;
import org.relmine.core.settings.TaggerSettings.Extent;

/** What one rule recognises of a tag's spans: the B and I of BIO, and the end as well. */
enum Place {
  FIRST,
  INSIDE,
  LAST;

  static final int COUNT = values().length;

  /** The first of them holds wherever another does. */
  static List<Place> learnt(Extent rules) {
    return rules == Extent.SPAN ? List.of(INSIDE, FIRST, LAST) : List.of(LAST);
  }

  /** Whether it holds of a token within the span. */
  boolean holds(int token, Label span) {
    return switch (this) {
      case FIRST -> token == span.getStart();
      case INSIDE -> true;
      case LAST -> token == span.getEnd() - 1;
    };
  }
}
