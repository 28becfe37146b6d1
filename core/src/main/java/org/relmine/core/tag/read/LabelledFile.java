package org.relmine.core.tag.read;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.relmine.avro.LabelledText;
import org.relmine.avro.RejectedRecord;

/** The documents and faults of one labelled file, whose content tells its format. */
public final class LabelledFile implements Findings {
  static final int EXCERPT_LENGTH = 80;

  /** A document, and the kind that its record names or else an empty one. */
  public record Entry(LabelledText text, String kind) {}

  private final String name;
  private final List<Entry> documents = new ArrayList<>();
  private final List<RejectedRecord> faults = new ArrayList<>();

  private LabelledFile(String name) {
    this.name = name;
  }

  /** Inline tags, CoNLL columns, KNP or JSON. */
  public static LabelledFile of(String name, String content) throws IOException {
    LabelledFile file = new LabelledFile(name);
    List<String> lines = lines(content);
    if (JsonSpans.fits(lines)) {
      JsonSpans.read(name, lines, file);
    } else if (KnpEntities.fits(lines)) {
      KnpEntities.read(name, lines, file);
    } else {
      Columns.of(lines)
          .ifPresentOrElse(
              columns -> columns.read(name, lines, file), () -> InlineTags.read(name, lines, file));
    }
    return file;
  }

  /** A brat annotation file with its text. */
  public static LabelledFile brat(String name, String annotations, String text) {
    LabelledFile file = new LabelledFile(name);
    Brat.read(name, text, lines(annotations), file);
    return file;
  }

  /** A file that could not be read at all. */
  public static LabelledFile unread(String name, String reason) {
    LabelledFile file = new LabelledFile(name);
    file.fault(1, reason, "");
    return file;
  }

  public List<Entry> documents() {
    return documents;
  }

  public List<RejectedRecord> faults() {
    return faults;
  }

  @Override
  public void document(LabelledText text, String kind) {
    if (!text.getText().isBlank()) {
      documents.add(new Entry(text, kind));
    }
  }

  @Override
  public void fault(long line, String reason, String excerpt) {
    faults.add(new RejectedRecord(name, line, reason, Ascii.truncate(excerpt, EXCERPT_LENGTH, "")));
  }

  private static List<String> lines(String content) {
    return content.lines().map(LabelledFile::withoutMark).toList();
  }

  static String withoutMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
