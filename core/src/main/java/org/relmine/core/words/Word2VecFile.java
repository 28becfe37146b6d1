package org.relmine.core.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.relmine.core.InputException;
import org.relmine.core.vector.Vectors;

/**
 * Reads the word2vec formats: a line with the numbers of words and of dimensions, and then each
 * word with its vector, as text or as little-endian floats. An underscore in a word stands for a
 * space.
 */
public final class Word2VecFile {
  private static final int MAX_DIMENSIONS = 8192;
  private static final int MAX_LINE_BYTES = 32 * MAX_DIMENSIONS;
  private static final CharMatcher BLANK = CharMatcher.anyOf(" \t\r\n\uFEFF");
  private static final Splitter FIELDS = Splitter.on(BLANK).omitEmptyStrings();

  private final InputStream in;
  private final String name;
  private final boolean binary;
  private final byte[] buffer = new byte[1 << 16];
  private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
  private int position;
  private int limit;
  private final int words;
  private final int dimensions;

  /**
   * Reads the header. A name with the suffix .bin, before that of any compression, means binary.
   */
  public Word2VecFile(InputStream in, String name) throws IOException {
    this.in = in;
    this.name = name;
    binary = name.matches("(?is).*\\.bin(\\.gz|\\.bz2)?");
    List<String> header = FIELDS.splitToList(next('\n'));
    if (header.size() != 2 || !header.stream().allMatch(field -> field.matches("[1-9]\\d{0,8}"))) {
      throw new InputException(
          name + " is not a word2vec file",
          "its first line must hold the numbers of words and of dimensions, as in '71290 300'");
    }
    words = Integer.parseInt(header.get(0));
    dimensions = Integer.parseInt(header.get(1));
    if (dimensions > MAX_DIMENSIONS) {
      throw new InputException(
          name + " has " + dimensions + " dimensions", "give at most " + MAX_DIMENSIONS);
    }
  }

  public int words() {
    return words;
  }

  public int dimensions() {
    return dimensions;
  }

  /** Passes on the wanted words, with spaces for their underscores. */
  public void read(Predicate<String> wanted, BiConsumer<String, float[]> sink) throws IOException {
    for (int number = 1; number <= words; number++) {
      String text = next(binary ? ' ' : '\n');
      if (text.isEmpty()) {
        throw cutShort(number);
      }
      String word = FIELDS.split(text).iterator().next().replace('_', ' ');
      if (binary) {
        ByteBuffer bytes = nextBytes(number);
        if (wanted.test(word)) {
          sink.accept(word, finite(Vectors.decode(bytes), number));
        }
      } else if (number == 1 || wanted.test(word)) {
        // The first is always parsed, so that a file of another kind is named as such.
        float[] vector = finite(parse(FIELDS.splitToList(text), number), number);
        if (wanted.test(word)) {
          sink.accept(word, vector);
        }
      }
    }
    if (!next('\n').isEmpty()) {
      throw malformed("holds more than the " + words + " words that its first line names");
    }
  }

  private float[] parse(List<String> fields, int number) {
    if (fields.size() != 1 + dimensions) {
      throw malformed("has no " + dimensions + " numbers for word " + number);
    }
    float[] vector = new float[dimensions];
    for (int k = 0; k < dimensions; k++) {
      try {
        vector[k] = Float.parseFloat(fields.get(k + 1));
      } catch (NumberFormatException e) {
        vector[k] = Float.NaN;
      }
    }
    return vector;
  }

  private float[] finite(float[] vector, int number) {
    if (!Double.isFinite(Vectors.squaredLength(vector))) {
      throw malformed("has a value that is no finite number in word " + number);
    }
    return vector;
  }

  /** The next piece that is not blank, up to the separator; empty at the end of the file. */
  private String next(char separator) throws IOException {
    String text = "";
    while (text.isEmpty() && fill()) {
      piece.reset();
      boolean ended = false;
      while (!ended && fill()) {
        int start = position;
        while (position < limit && buffer[position] != separator) {
          position++;
        }
        piece.write(buffer, start, position - start);
        ended = position < limit;
        position += ended ? 1 : 0;
        if (piece.size() > MAX_LINE_BYTES) {
          throw malformed("has a line of over " + MAX_LINE_BYTES + " bytes");
        }
      }
      text = BLANK.trimFrom(piece.toString(UTF_8));
    }
    return text;
  }

  private ByteBuffer nextBytes(int number) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * dimensions);
    while (bytes.hasRemaining()) {
      if (!fill()) {
        throw cutShort(number);
      }
      int length = Math.min(bytes.remaining(), limit - position);
      bytes.put(buffer, position, length);
      position += length;
    }
    return bytes.flip();
  }

  private boolean fill() throws IOException {
    if (position == limit) {
      position = 0;
      limit = in.readNBytes(buffer, 0, buffer.length);
    }
    return position < limit;
  }

  private InputException cutShort(int number) {
    return malformed("ends at word " + number + " of " + words);
  }

  private InputException malformed(String fault) {
    return new InputException(
        name + " " + fault, "give a whole word2vec file, named .bin only if it is binary");
  }
}
