package org.relmine.workflows.store;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.mappers.io.AvroFolders;

/** Committed stages that belong together: a published result, or a run so far. */
public record Result(Configuration conf, Path root, List<Manifest> stages) {
  public Manifest manifest(String stage) {
    return stages.stream()
        .filter(manifest -> manifest.stage().equals(stage))
        .findAny()
        .orElseThrow(() -> new IllegalStateException("The stage " + stage + " is not an input"));
  }

  /** The folder of a table. */
  public Path folder(Table<?> table) {
    return folder(table, manifest(table.stage()).fingerprint());
  }

  private Path folder(Table<?> table, String fingerprint) {
    return new Path(ResultStore.folder(root, table.stage(), fingerprint), table.name());
  }

  /** The folders of a table whose stage may keep it in partitions, in input order. */
  public List<Path> folders(Table<?> table) {
    List<String> partitions = manifest(table.stage()).partitions();
    return partitions.isEmpty()
        ? List.of(folder(table))
        : partitions.stream().map(partition -> folder(table, partition)).toList();
  }

  public <T> void forEach(Table<T> table, Consumer<? super T> action) throws IOException {
    for (Path folder : folders(table)) {
      AvroFolders.forEach(conf, folder, table.type(), action);
    }
  }

  public <T> List<T> readAll(Table<T> table) throws IOException {
    return AvroFolders.readAll(conf, folder(table), table.type());
  }
}
