package org.relmine.workflows.store;

import com.fasterxml.jackson.core.JacksonException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;

/**
 * An output folder. A stage commits by renaming its scratch folder to {@code STAGE/FINGERPRINT},
 * and nothing that is committed is changed in place.
 */
public final class ResultStore {
  /** Marks a folder as relmine's own. */
  public static final String MARKER = "_RELMINE";

  static final String MANIFEST = "manifest.json";
  private static final String SCRATCH = "_scratch";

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

  /** The folder as a message names it. */
  public String name() {
    return PathNames.of(root);
  }

  public Publications publications() {
    return new Publications(this, fs);
  }

  /** Notes that outlast a run. */
  public Notes notes() {
    return new Notes(this, fs, new Path(root, "_state"));
  }

  /** Notes that the processes of one run share, until the next result is published. */
  public Notes notesOf(String run) {
    return new Notes(this, fs, new Path(new Path(root, SCRATCH), run));
  }

  /** Refuses a folder that holds anything of someone else's. */
  public void checkClaim() throws IOException {
    if (!isOwn()
        && fs.exists(root)
        && (fs.getFileStatus(root).isFile() || fs.listStatus(root).length > 0)) {
      throw new InputException(
          name() + " exists and relmine did not create it", "give a new or empty output folder");
    }
  }

  /** Takes a missing or empty folder for relmine. */
  public void claim() throws IOException {
    checkClaim();
    try {
      if (!isOwn()) {
        fs.create(new Path(root, MARKER), false).close();
      }
    } catch (IOException e) {
      throw new InputException(
          "cannot write to " + name() + " (" + PathNames.reason(e) + ")",
          "give another output folder");
    }
  }

  public void requireOwn() throws IOException {
    if (!isOwn()) {
      throw new InputException(
          name() + " is not a relmine output folder",
          "give the folder that you passed as --output");
    }
  }

  private boolean isOwn() throws IOException {
    return fs.exists(new Path(root, MARKER));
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

  public void removeScratch() throws IOException {
    fs.delete(new Path(root, SCRATCH), true);
  }

  public void rename(Path from, Path to) throws IOException {
    if (!fs.rename(from, to)) {
      throw new IOException("Cannot rename " + from + " to " + to);
    }
  }
}
