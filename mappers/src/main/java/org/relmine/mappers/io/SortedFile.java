package org.relmine.mappers.io;

import com.google.common.base.Throwables;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.apache.avro.file.DataFileReader;
import org.apache.commons.io.function.IOSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/**
 * Finds ranges in a sorted Avro file, by binary search over the markers between its blocks. Ranges
 * that are asked for in rising order cost at most one pass together. Memory: a record per step.
 */
public final class SortedFile<T> implements Closeable {
  /** About one compressed block. */
  private static final long STEP_BYTES = 32 << 10;

  private final DataFileReader<T> reader;
  private final FileStatus file;
  private final long steps;
  private final Map<Long, Optional<T>> firstAfterStep = new HashMap<>();

  /** The two records between which the last search ended, while the reader has not moved. */
  private @Nullable T passed;

  private @Nullable T next;

  public SortedFile(Configuration conf, FileStatus file, Class<T> type) throws IOException {
    this.file = file;
    reader = checked(() -> AvroFolders.openSeekable(conf, file.getPath(), type));
    steps = file.getLen() / STEP_BYTES + 1;
  }

  /** The place of a record is negative before the range, 0 within it and positive after it. */
  public void forEach(ToIntFunction<T> place, Consumer<? super T> action) throws IOException {
    long before = 0;
    for (long after = steps; after - before > 1; ) {
      long middle = (before + after) / 2;
      if (probe(middle).filter(record -> place.applyAsInt(record) < 0).isPresent()) {
        before = middle;
      } else {
        after = middle;
      }
    }
    if (passed == null || place.applyAsInt(passed) >= 0 || reader.tell() < before * STEP_BYTES) {
      moveTo(before);
    }
    while (next != null && place.applyAsInt(next) <= 0) {
      if (place.applyAsInt(next) == 0) {
        action.accept(next);
      }
      passed = next;
      next = read();
    }
  }

  public Optional<T> last() throws IOException {
    long step = steps - 1;
    while (step > 0 && probe(step).isEmpty()) {
      step--;
    }
    for (moveTo(step); next != null; next = read()) {
      passed = next;
    }
    return Optional.ofNullable(passed);
  }

  private Optional<T> probe(long step) throws IOException {
    Optional<T> first = firstAfterStep.get(step);
    if (first == null) {
      moveTo(step);
      first = Optional.ofNullable(next);
      firstAfterStep.put(step, first);
    }
    return first;
  }

  private void moveTo(long step) throws IOException {
    reader.sync(step * STEP_BYTES);
    passed = null;
    next = read();
  }

  private @Nullable T read() throws IOException {
    if (checked(reader::hasNext)) {
      return checked(reader::next);
    }
    // Avro takes a block that runs past the end for the end.
    if (reader.previousSync() < file.getLen()) {
      throw AvroFolders.damaged(file.getPath());
    }
    return null;
  }

  /** Avro fails on bad bytes in many ways. Hadoop's own faults are of other kinds. */
  private <R> R checked(IOSupplier<R> reading) throws IOException {
    try {
      return reading.get();
    } catch (IOException | RuntimeException e) {
      Throwable cause = Throwables.getRootCause(e);
      if (cause instanceof RemoteException
          || cause instanceof SocketException
          || cause instanceof InterruptedIOException
          || cause instanceof FileNotFoundException) {
        throw e;
      }
      throw AvroFolders.damaged(file.getPath());
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
