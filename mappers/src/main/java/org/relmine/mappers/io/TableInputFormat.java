package org.relmine.mappers.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** Reads folders of Avro files. The stock format would take a {@code [} in a path as a glob. */
public final class TableInputFormat<T> extends AvroKeyInputFormat<T> {
  @Override
  protected List<FileStatus> listStatus(JobContext job) throws IOException {
    Path[] folders = LiteralPaths.inputs(job);
    TokenCache.obtainTokensForNamenodes(job.getCredentials(), folders, job.getConfiguration());
    List<FileStatus> files = new ArrayList<>();
    for (Path folder : folders) {
      files.addAll(AvroFolders.files(job.getConfiguration(), folder));
    }
    return files;
  }
}
