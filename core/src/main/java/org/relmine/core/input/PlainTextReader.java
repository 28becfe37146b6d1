package org.relmine.core.input;

import java.io.IOException;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.core.input.Lines.Line;

/** Reads a file as one document, in pieces that tasks can share. */
final class PlainTextReader implements RecordSource {
  /** A piece ends at the first blank line past this size, or failing that at a later full stop. */
  private static final int PIECE_CHARS = 16 << 10;

  private final Lines lines;
  private final StringBuilder piece = new StringBuilder();

  PlainTextReader(Lines lines) {
    this.lines = lines;
  }

  @Override
  public @Nullable SpecificRecord next() throws IOException {
    for (Line line = nextLine(); line != null; line = nextLine()) {
      if (line.fault().isPresent()) {
        // The text on either side of a lost line must not be read as one sentence.
        piece.append(piece.isEmpty() ? "" : "\n");
        return lines.reject(line, line.fault().get());
      }
      String text = line.text();
      piece.append(text).append('\n');
      boolean stops = text.endsWith(".") || text.endsWith("。");
      if (piece.length() >= PIECE_CHARS * (text.isBlank() ? 1 : stops ? 4 : 64)) {
        break;
      }
    }
    String text = piece.toString();
    piece.setLength(0);
    return text.isEmpty() ? null : new Document(lines.file(), text, null, null);
  }

  private @Nullable Line nextLine() throws IOException {
    return piece.isEmpty() ? lines.nextFilled() : lines.next();
  }
}
