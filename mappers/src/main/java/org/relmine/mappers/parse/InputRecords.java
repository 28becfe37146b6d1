package org.relmine.mappers.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.google.common.collect.AbstractIterator;
import com.google.common.io.Closer;
import com.google.common.io.CountingInputStream;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.avro.mapred.FsInput;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.InputException;
import org.relmine.core.input.AvroReader;
import org.relmine.core.input.Encoding;
import org.relmine.core.input.Format;
import org.relmine.core.input.InputSample;
import org.relmine.core.input.LineFormats;
import org.relmine.core.input.Lines;
import org.relmine.core.input.RecordSource;
import org.relmine.core.input.Slice;
import org.relmine.core.parse.Language;
import org.relmine.core.settings.ParseSettings;

/**
 * The {@link Document}s and {@link RejectedRecord}s of one input file, in any format, compression
 * and encoding. The configuration gives {@link ParseSettings#READING}.
 */
public final class InputRecords extends AbstractIterator<SpecificRecord> implements Closeable {
  private static final Set<String> COMPRESSED = Set.of("gz", "gzip", "bz2", "bzip2", "zst", "zstd");
  private static final Set<String> UNREAD =
      Set.of(
          "zip", "tar", "tgz", "7z", "xz", "pdf", "doc", "docx", "xls", "xlsx", "parquet", "orc");

  /** The largest window that {@code zstd --long} writes, as a power of two. */
  private static final int ZSTD_WINDOW = 31;

  private final String name;
  private final Closer closer = Closer.create();
  private final Format format;
  private final boolean splittable;
  private RecordSource source;
  private @Nullable Lines lines;

  public InputRecords(Configuration conf, Path file) {
    this(conf, file, Slice.WHOLE);
  }

  /** Any slice but the whole needs a file that {@link #isSplittable}. */
  public InputRecords(Configuration conf, Path file, Slice slice) {
    name = file.toUri().getPath();
    try {
      Encoding encoding = ParseSettings.ENCODING.from(conf::get);
      FSDataInputStream raw = closer.register(file.getFileSystem(conf).open(file));
      InputStream in = closer.register(decode(raw, file, encoding));
      Format given = ParseSettings.FORMAT.from(conf::get);
      format = given == Format.DETECT ? Format.of(extension(file), head(in)) : given;
      splittable = format.isParsed() && !isCompressed(file) && encoding.hasAsciiLines();
      if (UNREAD.contains(extension(file))) {
        source = refusal("a ." + extension(file) + " file, which relmine does not read");
      } else if (!format.isParsed() && ParseSettings.LANGUAGE.from(conf::get) == Language.OTHER) {
        source = refusal(InputSample.NEEDS_PARSER);
      } else if (format == Format.AVRO) {
        FsInput seekable = closer.register(new FsInput(file, conf));
        source = guarded(() -> new AvroReader(name, seekable, conf::get));
      } else if (format == Format.SEQUENCE) {
        source = guarded(() -> closer.register(new SequenceRecords(conf, file, encoding)));
      } else {
        lines = new Lines(name, new StreamLines(in, raw), encoding, slice);
        source = LineFormats.open(format, lines, conf::get);
      }
    } catch (IOException e) {
      IOUtils.closeStream(closer);
      throw unreadable(name, e);
    }
  }

  public Format format() {
    return format;
  }

  /** Whether several tasks can each read a slice of the file. */
  public boolean isSplittable() {
    return splittable;
  }

  /** Once all is read, how many lines start in the slice. */
  public long lineCount() {
    return lines == null ? 0 : lines.countInSlice();
  }

  /** The file's uncompressed bytes, as UTF-8 if they were UTF-16. Damage makes reading fail. */
  public static InputStream open(Configuration conf, Path file) throws IOException {
    return decode(
        file.getFileSystem(conf).open(file), file, ParseSettings.ENCODING.from(conf::get));
  }

  /** The same for bytes that are not a file of their own, such as an entry of an archive. */
  public static InputStream decode(InputStream raw, Path file, Encoding encoding)
      throws IOException {
    CountingInputStream buffered = new CountingInputStream(new BufferedInputStream(raw));
    InputStream in =
        switch (Format.extension(file.getName())) {
          case "gz", "gzip" -> new GzipCompressorInputStream(buffered, true);
          case "bz2", "bzip2" -> new BZip2CompressorInputStream(buffered, true);
          case "zst", "zstd" -> new ZstdInputStreamNoFinalizer(buffered).setLongMax(ZSTD_WINDOW);
          default -> buffered;
        };
    in = new ExpansionLimit(in, buffered);
    if (!encoding.hasAsciiLines()) {
      // A NUL in place of what cannot be decoded gets its line set aside.
      var decoder = encoding.charset().newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
      in =
          ReaderInputStream.builder()
              .setReader(new InputStreamReader(in, decoder.replaceWith("\0")))
              .setCharset(UTF_8)
              .get();
    }
    return new BufferedInputStream(in, Format.HEAD_BYTES);
  }

  private static byte[] head(InputStream in) throws IOException {
    in.mark(Format.HEAD_BYTES);
    byte[] head = in.readNBytes(Format.HEAD_BYTES);
    in.reset();
    return head;
  }

  public static boolean isCompressed(Path file) {
    return COMPRESSED.contains(Format.extension(file.getName()));
  }

  /** The extension before that of the compression. */
  private static String extension(Path file) {
    String name = file.getName();
    return Format.extension(isCompressed(file) ? name.substring(0, name.lastIndexOf('.')) : name);
  }

  private interface Step<T> {
    @Nullable T take() throws IOException;
  }

  private static RecordSource guarded(Step<RecordSource> opening) throws IOException {
    RecordSource binary = Objects.requireNonNull(trusting(opening));
    return () -> trusting(binary::next);
  }

  /** Avro's and Hadoop's readers trust the lengths in a file, and fail on bad ones in any way. */
  private static <T> @Nullable T trusting(Step<T> step) throws IOException {
    try {
      return step.take();
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      throw new IOException("it is damaged, or too large in one place: " + e, e);
    }
  }

  private RecordSource refusal(String reason) {
    return new ArrayDeque<>(List.of(Lines.reject(name, 1, reason, "")))::poll;
  }

  @Override
  protected @Nullable SpecificRecord computeNext() {
    try {
      SpecificRecord record = source.next();
      return record == null ? endOfData() : record;
    } catch (ExpansionLimit.Exceeded bomb) {
      source = () -> null;
      return Lines.reject(name, lineCount() + 1, bomb.getMessage() + ", from here on", "");
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  @Override
  public void close() throws IOException {
    closer.close();
  }

  public static InputException unreadable(String name, IOException e) {
    String why = e.getMessage() == null ? "it ends too early" : e.getMessage();
    return new InputException(
        "cannot read " + name + " (" + why + ")", "repair the file or leave it out");
  }
}
