package org.relmine.workflows.store;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.settings.Setting;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SortedFile;

/** Committed stages that belong together: a published result, or a run so far. */
public record Result(Configuration conf, Path root, List<Manifest> stages)
    implements Setting.Source {
  /** A setting as its stage ran with it. */
  @Override
  public @Nullable String get(String property) {
    return stages.stream()
        .map(manifest -> manifest.settings().get(property))
        .filter(Objects::nonNull)
        .findAny()
        .orElse(null);
  }

  public boolean has(String stage) {
    return stages.stream().anyMatch(manifest -> manifest.stage().equals(stage));
  }

  /** False for a table that its stage did not yet have when the result was stored. */
  public boolean has(Table<?> table) throws IOException {
    return root.getFileSystem(conf).exists(folders(table, false).get(0));
  }

  public Manifest manifest(String stage) {
    return stages.stream()
        .filter(manifest -> manifest.stage().equals(stage))
        .findAny()
        .orElseThrow(
            () ->
                new InputException(
                    PathNames.of(root) + " holds no output of the stage " + stage,
                    "give the folder of a run that has that stage"));
  }

  /** The folder of a table that is not kept in partitions. */
  public Path folder(Table<?> table) {
    return Objects.requireNonNull(Iterables.getOnlyElement(folders(table)));
  }

  private Path folder(Table<?> table, String fingerprint, boolean thorough) {
    Path stage = ResultStore.folder(root, table.stage(), fingerprint);
    try {
      if (!new StageFolder(stage.getFileSystem(conf), stage).hasAllOf(table.name(), thorough)) {
        throw AvroFolders.damaged(new Path(stage, table.name()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Path(stage, table.name());
  }

  /**
   * The folders of a table whose stage may keep it in partitions, in input order. It must be whole.
   */
  public List<Path> folders(Table<?> table) {
    return folders(table, true);
  }

  private List<Path> folders(Table<?> table, boolean thorough) {
    Manifest manifest = manifest(table.stage());
    List<String> fingerprints =
        manifest.partitions().isEmpty() ? List.of(manifest.fingerprint()) : manifest.partitions();
    return fingerprints.stream().map(fingerprint -> folder(table, fingerprint, thorough)).toList();
  }

  public <T> void forEach(Table<T> table, Consumer<? super T> action) throws IOException {
    for (Path folder : folders(table)) {
      AvroFolders.forEach(conf, folder, table.type(), action);
    }
  }

  /** Passes on the records of a table whose files are each sorted in the given order. */
  public <T> void merge(Table<T> table, Comparator<T> order, AvroFolders.Action<T> action)
      throws IOException {
    AvroFolders.merge(conf, folders(table), table.type(), order, action);
  }

  /**
   * Passes on ranges of a table whose files are each sorted, without reading the rest. Each range
   * is a place function of {@link SortedFile}; rising order is the quickest.
   */
  public <T> void forEachIn(
      Table<T> table, List<ToIntFunction<T>> ranges, Consumer<? super T> action)
      throws IOException {
    // The blocks that a search reads have checksums of their own.
    for (FileStatus file : AvroFolders.files(conf, folders(table, false).get(0))) {
      try (SortedFile<T> sorted = new SortedFile<>(conf, file, table.type())) {
        for (ToIntFunction<T> range : ranges) {
          sorted.forEach(range, action);
        }
      }
    }
  }

  /** The same for the records with these ids, by which each file is sorted. */
  public <T> void forEachWith(
      Table<T> table, ToIntFunction<T> idOf, Collection<Integer> ids, Consumer<? super T> action)
      throws IOException {
    forEachIn(
        table,
        ids.stream()
            .distinct()
            .sorted()
            .<ToIntFunction<T>>map(id -> record -> Integer.compare(idOf.applyAsInt(record), id))
            .toList(),
        action);
  }

  public <T> Optional<T> first(Table<T> table) throws IOException {
    return first(table, any -> true);
  }

  public <T> Optional<T> first(Table<T> table, Predicate<T> wanted) throws IOException {
    for (Path folder : folders(table)) {
      Optional<T> found = AvroFolders.first(conf, folder, table.type(), wanted);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  public <T> List<T> readAll(Table<T> table) throws IOException {
    List<T> records = new ArrayList<>();
    forEach(table, records::add);
    return records;
  }
}
