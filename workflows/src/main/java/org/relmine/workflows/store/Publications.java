package org.relmine.workflows.store;

import java.io.IOException;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;

/**
 * Publishes and finds an output folder's results. Publishing is one rename of a list of manifests
 * to a new name, so a reader sees the old result or the new one, and each of them whole.
 */
public final class Publications {
  private final ResultStore store;
  private final FileSystem fs;
  private final Path root;

  Publications(ResultStore store, FileSystem fs) {
    this.store = store;
    this.fs = fs;
    this.root = store.root();
  }

  /** The batch result, or the latest night's. */
  public Result latest() throws IOException {
    return read(existing().lastEntry().getValue());
  }

  public Result of(LocalDate night) throws IOException {
    NavigableMap<LocalDate, Listings.Entry> current = existing();
    Listings.Entry entry = current.get(night);
    if (entry == null) {
      throw new InputException(
          store.name() + " holds no result for " + night,
          current.containsKey(Listings.BATCH)
              ? "it is a batch result, so give no night"
              : "its nights run from " + current.firstKey() + " to " + current.lastKey());
    }
    return read(entry);
  }

  public boolean isEmpty() throws IOException {
    return new Listings(fs, root).all().isEmpty();
  }

  /** Each kept night's result. */
  public NavigableMap<LocalDate, Result> nights() throws IOException {
    NavigableMap<LocalDate, Result> nights = new TreeMap<>();
    for (Map.Entry<LocalDate, Listings.Entry> night :
        new Listings(fs, root).current().tailMap(Listings.BATCH, false).entrySet()) {
      nights.put(night.getKey(), read(night.getValue()));
    }
    return nights;
  }

  /** Refuses to mix the two kinds, since each would retire the other's results. */
  public void requireKind(boolean nightly) throws IOException {
    NavigableMap<LocalDate, Listings.Entry> current = new Listings(fs, root).current();
    if (!current.isEmpty() && current.containsKey(Listings.BATCH) == nightly) {
      throw new InputException(
          store.name() + " holds " + (nightly ? "a batch result" : "nightly results"),
          "give another output folder");
    }
  }

  public Result publish(List<Manifest> stages) throws IOException {
    return publish(stages, Listings.BATCH, 1);
  }

  /** Also removes all but the latest nights, and every folder that no kept result uses. */
  public Result publish(List<Manifest> stages, LocalDate night, int nightsKept) throws IOException {
    Listings before = new Listings(fs, root);
    Listings.Entry replaced = before.current().get(night);
    if (replaced == null || !read(replaced).stages().equals(stages)) {
      Path scratch = store.newScratch("result");
      JsonFiles.write(fs, scratch, new Listings.Content(Manifest.FORMAT, stages));
      store.rename(scratch, before.next(night));
    }
    Listings after = new Listings(fs, root);
    List<Listings.Entry> kept = after.worthKeeping(nightsKept);
    Set<String> used = new HashSet<>();
    for (Listings.Entry entry : after.all()) {
      if (kept.contains(entry)) {
        read(entry).stages().forEach(manifest -> used.addAll(manifest.folders()));
      } else {
        fs.delete(entry.file(), false);
      }
    }
    for (Manifest stage : stages) {
      used.addAll(stage.folders());
      removeOtherVersions(stage.stage(), used);
    }
    return store.result(stages);
  }

  private void removeOtherVersions(String stage, Set<String> used) throws IOException {
    for (FileStatus version : fs.listStatus(new Path(root, stage))) {
      Path folder = version.getPath();
      if (!used.contains(folder.getName()) && fs.exists(new Path(folder, StageFolder.MANIFEST))) {
        store.remove(folder);
      }
    }
  }

  private NavigableMap<LocalDate, Listings.Entry> existing() throws IOException {
    store.requireOwn();
    NavigableMap<LocalDate, Listings.Entry> current = new Listings(fs, root).current();
    if (current.isEmpty()) {
      throw new InputException(
          store.name() + " holds no finished result", "let a run that writes to it finish");
    }
    return current;
  }

  private Result read(Listings.Entry entry) throws IOException {
    return store.result(
        JsonFiles.read(fs, entry.file(), Listings.Content.class)
            .map(Listings.Content::stages)
            .orElseThrow(
                () ->
                    new InputException(
                        PathNames.of(entry.file()) + " is damaged",
                        "delete it, and repeat the command that made it")));
  }
}
