package org.relmine.mappers.io;

import com.google.common.collect.Iterators;
import com.google.common.io.Closer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.mapred.FsInput;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;

/** Reads and writes a table, which is a folder of Avro files, outside a job's input and output. */
public final class AvroFolders {
  private static final SpecificData DATA = new QuickData(QuickData.class.getClassLoader());

  /** Takes records, and may write them on. */
  public interface Action<T> {
    void accept(T record) throws IOException;
  }

  private AvroFolders() {}

  /** What a reader says of a stored table or file that is not as it was written. */
  public static InputException damaged(Path stored) {
    return new InputException(
        stored.toUri().getPath() + " is damaged or incomplete",
        "repeat the command that made it, which redoes only that part");
  }

  /** The table's files in name order. The folder's name is taken literally, never as a glob. */
  public static List<FileStatus> files(Configuration conf, Path folder) throws IOException {
    FileStatus[] files =
        folder.getFileSystem(conf).listStatus(folder, path -> path.getName().endsWith(".avro"));
    Arrays.sort(files);
    return List.of(files);
  }

  public static <T> DataFileStream<T> open(Configuration conf, Path file, Class<T> type)
      throws IOException {
    return new DataFileStream<>(
        file.getFileSystem(conf).open(file),
        new SpecificDatumReader<>(null, DATA.getSchema(type), DATA));
  }

  static <T> DataFileReader<T> openSeekable(Configuration conf, Path file, Class<T> type)
      throws IOException {
    return new DataFileReader<>(
        new FsInput(file, conf), new SpecificDatumReader<>(null, DATA.getSchema(type), DATA));
  }

  /** Passes on each record as a fresh object, file by file. */
  public static <T> void forEach(
      Configuration conf, Path folder, Class<T> type, Consumer<? super T> action)
      throws IOException {
    for (FileStatus file : files(conf, folder)) {
      try (DataFileStream<T> records = open(conf, file.getPath(), type)) {
        records.forEach(action);
      }
    }
  }

  /** Passes on the records of folders whose files are each sorted in the given order. */
  public static <T> void merge(
      Configuration conf, List<Path> folders, Class<T> type, Comparator<T> order, Action<T> action)
      throws IOException {
    try (Closer closer = Closer.create()) {
      List<Iterator<T>> parts = new ArrayList<>();
      for (Path folder : folders) {
        for (FileStatus file : files(conf, folder)) {
          parts.add(closer.register(open(conf, file.getPath(), type)));
        }
      }
      for (Iterator<T> records = Iterators.mergeSorted(parts, order); records.hasNext(); ) {
        action.accept(records.next());
      }
    }
  }

  public static <T> Optional<T> first(
      Configuration conf, Path folder, Class<T> type, Predicate<T> wanted) throws IOException {
    for (FileStatus file : files(conf, folder)) {
      try (DataFileStream<T> records = open(conf, file.getPath(), type)) {
        for (T record : records) {
          if (wanted.test(record)) {
            return Optional.of(record);
          }
        }
      }
    }
    return Optional.empty();
  }

  public static <T> List<T> readAll(Configuration conf, Path folder, Class<T> type)
      throws IOException {
    List<T> records = new ArrayList<>();
    forEach(conf, folder, type, records::add);
    return records;
  }

  /** Starts a new file, with its folders. */
  public static <T extends SpecificRecord> DataFileWriter<T> create(
      Configuration conf, Path file, Class<? extends T> type) throws IOException {
    var schema = DATA.getSchema(type);
    var writer = new DataFileWriter<T>(new SpecificDatumWriter<>(schema, DATA));
    writer.setCodec(CodecFactory.snappyCodec());
    return writer.create(schema, file.getFileSystem(conf).create(file, false));
  }
}
