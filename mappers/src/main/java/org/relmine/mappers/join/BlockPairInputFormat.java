package org.relmine.mappers.join;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.relmine.mappers.io.LiteralPaths;

/** Makes tasks of the lines of one file. The stock format would take its path as a glob. */
public final class BlockPairInputFormat extends NLineInputFormat {
  @Override
  protected List<FileStatus> listStatus(JobContext job) throws IOException {
    Path file = LiteralPaths.inputs(job)[0];
    return List.of(file.getFileSystem(job.getConfiguration()).getFileStatus(file));
  }
}
