package org.relmine.workflows.oozie;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.workflows.store.Notes;

/**
 * The input as a workflow's first node listed it, so that files arriving later do not restart it.
 */
record InputSnapshot(Notes notes) {
  private static final String NOTE = "input.tsv";

  void write(List<FileStatus> files) throws IOException {
    notes.write(NOTE, text(files));
  }

  Optional<List<FileStatus>> read() throws IOException {
    return notes.read(NOTE).map(text -> text.lines().map(InputSnapshot::file).toList());
  }

  /** True too if there is no snapshot, since the next node then takes one. */
  boolean matches(List<FileStatus> files) throws IOException {
    return notes.read(NOTE).map(text(files)::equals).orElse(true);
  }

  private static String text(List<FileStatus> files) {
    return files.stream()
        .map(f -> f.getLen() + "\t" + f.getModificationTime() + "\t" + f.getPath().toUri() + "\n")
        .collect(joining());
  }

  private static FileStatus file(String line) {
    List<String> fields = Splitter.on('\t').splitToList(line);
    Path path = new Path(URI.create(fields.get(2)));
    return new FileStatus(
        Long.parseLong(fields.get(0)), false, 0, 0, Long.parseLong(fields.get(1)), path);
  }
}
