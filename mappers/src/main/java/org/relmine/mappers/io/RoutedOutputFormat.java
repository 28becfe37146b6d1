package org.relmine.mappers.io;

import com.google.common.io.Closer;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Writes each record to the Avro file that its key names, below the job's output folder. No two
 * tasks may name the same file.
 */
public final class RoutedOutputFormat extends FileOutputFormat<Text, AvroValue<SpecificRecord>> {
  /** A file name for a split's output. Sorted names keep the input's order at any split size. */
  public static String nameAfter(FileSplit split) {
    String file = split.getPath().getName();
    return String.format(
        Locale.ROOT, "%s-%012d", file.substring(0, file.lastIndexOf('.')), split.getStart());
  }

  /** The same for a job that reads several folders, whose order is kept too. */
  public static Text inInputOrder(MapContext<?, ?, ?, ?> task) {
    FileSplit split = (FileSplit) task.getInputSplit();
    int folder = List.of(LiteralPaths.inputs(task)).indexOf(split.getPath().getParent());
    return new Text(String.format(Locale.ROOT, "%06d-%s", folder, nameAfter(split)));
  }

  @Override
  public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException {
    return LiteralPaths.committer(task);
  }

  @Override
  public RecordWriter<Text, AvroValue<SpecificRecord>> getRecordWriter(TaskAttemptContext task)
      throws IOException {
    Path attemptFolder = getDefaultWorkFile(task, "").getParent();
    Map<Text, DataFileWriter<SpecificRecord>> writers = new HashMap<>();
    return new RecordWriter<>() {
      @Override
      public void write(Text name, AvroValue<SpecificRecord> value) throws IOException {
        DataFileWriter<SpecificRecord> writer = writers.get(name);
        if (writer == null) {
          Path file = new Path(attemptFolder, name + ".avro");
          writer = AvroFolders.create(task.getConfiguration(), file, value.datum().getClass());
          writers.put(new Text(name), writer);
        }
        writer.append(value.datum());
      }

      @Override
      public void close(TaskAttemptContext context) throws IOException {
        try (Closer closer = Closer.create()) {
          writers.values().forEach(closer::register);
        }
      }
    };
  }
}
