package org.relmine.workflows.store;

import com.fasterxml.jackson.core.JacksonException;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;

/**
 * An output folder. A stage commits by renaming its scratch folder to {@code STAGE/FINGERPRINT},
 * and a run publishes by renaming a list of manifests to {@code result-N.json}. Nothing is changed
 * in place, so a reader of the highest N always sees a complete result.
 */
public final class ResultStore {
  /** Marks a folder as relmine's own. */
  public static final String MARKER = "_RELMINE";

  private static final String MANIFEST = "manifest.json";
  private static final String SCRATCH = "_scratch";

  /** The result before the newest stays too, for readers that have already opened it. */
  private static final int RESULTS_KEPT = 2;

  private record Listing(int format, List<Manifest> stages) {}

  private final Configuration conf;
  private final FileSystem fs;
  private final Path root;

  public ResultStore(Configuration conf, Path root) throws IOException {
    this.conf = conf;
    this.fs = root.getFileSystem(conf);
    this.root = fs.makeQualified(root);
  }

  static Path folder(Path root, String stage, String fingerprint) {
    return new Path(new Path(root, stage), fingerprint);
  }

  public Path root() {
    return root;
  }

  /** Takes a missing or empty folder for relmine, and refuses one that holds anything else. */
  public void claim() throws IOException {
    Path marker = new Path(root, MARKER);
    if (fs.exists(marker)) {
      return;
    }
    if (fs.exists(root) && (fs.getFileStatus(root).isFile() || fs.listStatus(root).length > 0)) {
      throw new InputException(
          root.toUri().getPath() + " exists and relmine did not create it",
          "give a new or empty output folder");
    }
    try {
      fs.create(marker, false).close();
    } catch (IOException e) {
      throw new InputException(
          "cannot write to " + root.toUri().getPath() + " (" + e.getMessage() + ")",
          "give another output folder");
    }
  }

  /** The last published result. */
  public Result latest() throws IOException {
    if (!fs.exists(new Path(root, MARKER))) {
      throw new InputException(
          root.toUri().getPath() + " is not a relmine output folder",
          "give the folder that you passed to 'relmine run --output'");
    }
    List<Path> listings = listings();
    if (listings.isEmpty()) {
      throw new InputException(
          root.toUri().getPath() + " holds no finished result", "run 'relmine run' to its end");
    }
    return result(JsonFiles.read(fs, listings.get(listings.size() - 1), Listing.class).stages());
  }

  public Result result(List<Manifest> stages) {
    return new Result(conf, root, List.copyOf(stages));
  }

  /** A path that no other attempt uses. */
  public Path newScratch(String name) {
    return new Path(new Path(root, SCRATCH), name + "-" + UUID.randomUUID());
  }

  /** The manifest of a committed folder, if all its files and partitions are still whole. */
  public Optional<Manifest> committed(String stage, String fingerprint) throws IOException {
    Path folder = folder(root, stage, fingerprint);
    if (!fs.exists(new Path(folder, MANIFEST))) {
      return Optional.empty();
    }
    Manifest manifest;
    try {
      manifest = JsonFiles.read(fs, new Path(folder, MANIFEST), Manifest.class);
    } catch (JacksonException damaged) {
      return Optional.empty();
    }
    boolean whole = manifest.files().equals(dataFiles(folder));
    for (String partition : manifest.partitions()) {
      whole = whole && committed(stage, partition).isPresent();
    }
    return whole ? Optional.of(manifest) : Optional.empty();
  }

  /** The length of each file in the folder's tables. */
  public Map<String, Long> dataFiles(Path folder) throws IOException {
    Map<String, Long> lengths = new TreeMap<>();
    for (FileStatus table : fs.listStatus(folder)) {
      if (table.isDirectory()) {
        for (FileStatus file : fs.listStatus(table.getPath(), p -> p.getName().endsWith(".avro"))) {
          lengths.put(table.getPath().getName() + "/" + file.getPath().getName(), file.getLen());
        }
      }
    }
    return lengths;
  }

  /** Moves a finished scratch folder into place, over a damaged one if there is any. */
  public void commit(Path scratch, Manifest manifest) throws IOException {
    JsonFiles.write(fs, new Path(scratch, MANIFEST), manifest);
    Path target = folder(root, manifest.stage(), manifest.fingerprint());
    fs.delete(target, true);
    fs.mkdirs(target.getParent());
    rename(scratch, target);
  }

  /** Makes the stages the result that readers see, then removes what no kept result uses. */
  public Result publish(List<Manifest> stages) throws IOException {
    List<Path> listings = listings();
    if (listings.isEmpty() || !latest().stages().equals(stages)) {
      String last = listings.isEmpty() ? "0" : listings.get(listings.size() - 1).getName();
      int number = Integer.parseInt(last.replaceAll("\\D", "")) + 1;
      Path scratch = newScratch("result");
      JsonFiles.write(fs, scratch, new Listing(Manifest.FORMAT, stages));
      rename(scratch, new Path(root, String.format(Locale.ROOT, "result-%06d.json", number)));
    }
    removeUnused(stages);
    return result(stages);
  }

  public void removeScratch() throws IOException {
    fs.delete(new Path(root, SCRATCH), true);
  }

  private void removeUnused(List<Manifest> stages) throws IOException {
    List<Path> listings = listings();
    int firstKept = Math.max(0, listings.size() - RESULTS_KEPT);
    for (Path old : listings.subList(0, firstKept)) {
      fs.delete(old, false);
    }
    Set<String> used = new HashSet<>();
    for (Path listing : listings.subList(firstKept, listings.size())) {
      for (Manifest manifest : JsonFiles.read(fs, listing, Listing.class).stages()) {
        used.add(manifest.fingerprint());
        used.addAll(manifest.partitions());
      }
    }
    for (Manifest stage : stages) {
      for (FileStatus version : fs.listStatus(new Path(root, stage.stage()))) {
        Path path = version.getPath();
        if (!used.contains(path.getName()) && fs.exists(new Path(path, MANIFEST))) {
          fs.delete(path, true);
        }
      }
    }
  }

  private List<Path> listings() throws IOException {
    return Arrays.stream(
            fs.listStatus(root, path -> path.getName().matches("result-\\d{6}\\.json")))
        .map(FileStatus::getPath)
        .sorted()
        .toList();
  }

  public void rename(Path from, Path to) throws IOException {
    if (!fs.rename(from, to)) {
      throw new IOException("Cannot rename " + from + " to " + to);
    }
  }
}
