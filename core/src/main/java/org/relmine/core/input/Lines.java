package org.relmine.core.input;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.RejectedRecord;

/** The decoded, numbered lines of a file. In a slice, the slice's first line has the number 1. */
public final class Lines {
  private static final int EXCERPT_CHARS = 200;

  /** Files joined with cat have a byte order mark on later lines too. */
  private static final CharMatcher BOM = CharMatcher.is('\uFEFF');

  /**
   * A line without its break.
   *
   * @param start the offset of its first byte
   * @param end the offset of the next line
   * @param fault why the text cannot be trusted
   */
  record Line(long number, long start, long end, String text, Optional<String> fault) {
    boolean isBlank() {
      return fault.isEmpty() && text.isBlank();
    }
  }

  private final String file;
  private final ByteLines source;
  private final Encoding encoding;
  private final Slice slice;
  private final Deque<Line> returned = new ArrayDeque<>();
  private long offset;
  private long number;
  private long inSlice;

  public Lines(String file, ByteLines source, Encoding encoding, Slice slice) {
    this.file = file;
    this.source = source;
    this.encoding = encoding.ofLines();
    this.slice = slice;
  }

  /** How many of the lines read so far start in the slice. */
  public long countInSlice() {
    return inSlice;
  }

  String file() {
    return file;
  }

  Slice slice() {
    return slice;
  }

  @Nullable Line next() throws IOException {
    if (!returned.isEmpty()) {
      return returned.pop();
    }
    int size = source.advance();
    if (size == 0) {
      return null;
    }
    long start = offset;
    offset += size;
    number += start >= slice.start() ? 1 : 0;
    inSlice = start < slice.end() ? number : inSlice;
    ByteBuffer bytes = source.line();
    String text = encoding.decode(bytes);
    return new Line(number, start, offset, BOM.trimLeadingFrom(text), encoding.fault(bytes, text));
  }

  @Nullable Line nextFilled() throws IOException {
    Line line = next();
    while (line != null && line.isBlank()) {
      line = next();
    }
    return line;
  }

  /** Makes the line the next one again. */
  void putBack(Line line) {
    returned.push(line);
  }

  /** Starts afresh at a byte before the slice, which may be in the middle of a line. */
  void seek(long start) throws IOException {
    source.seek(start);
    returned.clear();
    offset = start;
    number = 0;
    inSlice = 0;
  }

  RejectedRecord reject(Line line, String reason) {
    return reject(file, line.number(), reason, line.text());
  }

  public static RejectedRecord reject(String file, long number, String reason, String text) {
    StringBuilder excerpt = new StringBuilder();
    text.codePoints()
        .limit(EXCERPT_CHARS)
        .forEach(c -> excerpt.appendCodePoint(c == 0 ? '\uFFFD' : c));
    return new RejectedRecord(file, number, reason, excerpt.toString());
  }
}
