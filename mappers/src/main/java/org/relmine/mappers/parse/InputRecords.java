package org.relmine.mappers.parse;

import com.google.common.collect.AbstractIterator;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.text.DocumentReader;

/** The documents and rejected records of one input file, which may be compressed. */
public final class InputRecords extends AbstractIterator<SpecificRecord> implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final String name;
  private final LineReader lines;
  private final DocumentReader reader;
  private final Text line = new Text();
  private final Queue<SpecificRecord> ready = new ArrayDeque<>();
  private boolean ended;

  public InputRecords(Configuration conf, Path file) {
    name = file.toUri().getPath();
    reader = new DocumentReader(name);
    try {
      lines = new LineReader(open(conf, file), BUFFER_BYTES);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** The file's uncompressed bytes. Reading them fails if the file is damaged or cut short. */
  public static InputStream open(Configuration conf, Path file) throws IOException {
    InputStream in = new BufferedInputStream(file.getFileSystem(conf).open(file), BUFFER_BYTES);
    String name = file.getName();
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "gz", "gzip" -> new GzipCompressorInputStream(in, true);
      case "bz2", "bzip2" -> new BZip2CompressorInputStream(in, true);
      default -> in;
    };
  }

  @Override
  protected @Nullable SpecificRecord computeNext() {
    try {
      while (ready.isEmpty() && !ended) {
        ended = lines.readLine(line, DocumentReader.MAX_LINE_BYTES + 1) == 0;
        ready.addAll(ended ? reader.finish() : reader.read(line.getBytes(), line.getLength()));
      }
    } catch (IOException e) {
      throw unreadable(name, e);
    }
    return ready.isEmpty() ? endOfData() : ready.remove();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  public static InputException unreadable(String name, IOException e) {
    String why = e.getMessage() == null ? "it ends too early" : e.getMessage();
    return new InputException(
        "cannot read " + name + " (" + why + ")", "repair the file or leave it out");
  }
}
