package org.relmine.mappers.parse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;
import org.relmine.core.input.ByteLines;
import org.relmine.core.input.Limits;

/** The lines of a stream, which the caller closes. */
final class StreamLines implements ByteLines {
  private static final int BUFFER_BYTES = 32 << 10;

  private final FSDataInputStream file;
  private final Text line = new Text();
  private LineReader lines;

  /** The stream is the file's content, uncompressed. */
  StreamLines(InputStream in, FSDataInputStream file) {
    this.file = file;
    lines = new LineReader(in, BUFFER_BYTES);
  }

  @Override
  public int advance() throws IOException {
    return lines.readLine(line, Limits.RECORD_SIZE + 1);
  }

  @Override
  public ByteBuffer line() {
    return ByteBuffer.wrap(line.getBytes(), 0, line.getLength());
  }

  @Override
  public void seek(long offset) throws IOException {
    file.seek(offset);
    lines = new LineReader(file, BUFFER_BYTES);
  }
}
