package org.relmine.core.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.relmine.core.text.Digests;

/** Words in UTF-8 with tabs between them, in a stretch of an array that its owner may use again. */
public record Words(@SuppressWarnings("ArrayRecordComponent") byte[] bytes, int from, int to) {
  public static final char SEPARATOR = '\t';

  public static Words of(String... words) {
    byte[] bytes = (words.length == 1 ? words[0] : String.join("\t", words)).getBytes(UTF_8);
    return new Words(bytes, 0, bytes.length);
  }

  /** The end of the word that starts at this place in the array. */
  public int endOfWord(int start) {
    int end = start;
    while (end < to && bytes[end] != SEPARATOR) {
      end++;
    }
    return end;
  }

  public Words part(int start, int end) {
    return new Words(bytes, start, end);
  }

  public Words first() {
    return part(from, endOfWord(from));
  }

  /** Empty if there is one word. */
  public Words rest() {
    return part(Math.min(endOfWord(from) + 1, to), to);
  }

  public boolean isEmpty() {
    return from == to;
  }

  public long digest() {
    return Digests.of(bytes, from, to);
  }

  public String text() {
    return new String(bytes, from, to - from, UTF_8);
  }
}
