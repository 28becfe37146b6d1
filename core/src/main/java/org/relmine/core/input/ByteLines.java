package org.relmine.core.input;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A file's lines before they are decoded. */
public interface ByteLines {
  /** Moves to the next line. Returns the bytes that it takes up with its break, or 0 at the end. */
  int advance() throws IOException;

  /** The line without its break, cut just past {@link Limits#RECORD_SIZE}. */
  ByteBuffer line();

  /** Goes on from a byte of an uncompressed file. */
  void seek(long offset) throws IOException;
}
