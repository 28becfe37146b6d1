package org.relmine.core.tag.read;

import java.util.List;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledText;

/** Hears what the reader of one file finds. */
interface Findings {
  /** A document. Its kind is empty unless its record names one. */
  void document(LabelledText text, String kind);

  /** Something that was left out. The rest of the file is still read. */
  void fault(long line, String reason, String excerpt);

  static LabelledText text(String id, String text, boolean presplit, List<Label> labels) {
    return new LabelledText(0, "", id, text, presplit, labels, null);
  }
}
