package org.relmine.mappers.io;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.StringUtils;

/** A job's paths as they were set. Hadoop's own getters would expand a ${name} in them. */
public final class LiteralPaths {
  private LiteralPaths() {}

  public static Path[] inputs(JobContext job) {
    return Arrays.stream(
            StringUtils.split(job.getConfiguration().getRaw(FileInputFormat.INPUT_DIR)))
        .map(escaped -> new Path(StringUtils.unEscapeString(escaped)))
        .toArray(Path[]::new);
  }

  static OutputCommitter committer(TaskAttemptContext task) throws IOException {
    return new FileOutputCommitter(
        new Path(task.getConfiguration().getRaw(FileOutputFormat.OUTDIR)), task);
  }
}
