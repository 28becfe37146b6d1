package org.relmine.core.count;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.avro.io.BinaryData;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;

/** Counted words as one stretch of bytes: for each entry, an Avro string and an Avro long. */
public final class Batch {
  private static final int MOST_NUMBER_BYTES = 5 + 10;

  /** Takes words, which it may overwrite and must not keep. */
  public interface Visitor {
    void accept(Words words, long count) throws IOException, InterruptedException;
  }

  private byte[] bytes = {};
  private int length;

  public void add(Words words, long count) {
    int size = words.to() - words.from();
    bytes = ByteArrays.grow(bytes, length + size + MOST_NUMBER_BYTES);
    length += BinaryData.encodeInt(size, bytes, length);
    System.arraycopy(words.bytes(), words.from(), bytes, length, size);
    length += size;
    length += BinaryData.encodeLong(count, bytes, length);
  }

  /** Holds the entries at its start. */
  public byte[] array() {
    return bytes;
  }

  /** Holds until the next change. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes, 0, length);
  }

  public int length() {
    return length;
  }

  public void clear() {
    length = 0;
  }

  public static void forEach(ByteBuffer batch, Visitor visitor)
      throws IOException, InterruptedException {
    BinaryDecoder in =
        DecoderFactory.get()
            .binaryDecoder(
                batch.array(), batch.arrayOffset() + batch.position(), batch.remaining(), null);
    byte[] words = {};
    while (!in.isEnd()) {
      int size = in.readInt();
      words = ByteArrays.grow(words, size);
      in.readFixed(words, 0, size);
      visitor.accept(new Words(words, 0, size), in.readLong());
    }
  }
}
