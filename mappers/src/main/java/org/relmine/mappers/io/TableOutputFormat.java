package org.relmine.mappers.io;

import java.io.IOException;
import org.apache.avro.mapreduce.AvroKeyOutputFormat;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes a folder of Avro files, at a path that is taken literally. */
public final class TableOutputFormat<T> extends AvroKeyOutputFormat<T> {
  @Override
  public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException {
    return LiteralPaths.committer(task);
  }
}
