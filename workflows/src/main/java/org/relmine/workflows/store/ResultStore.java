package org.relmine.workflows.store;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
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
    // The marker is looked for last, since a rival run may be making it.
    if (fs.exists(root)
        && (fs.getFileStatus(root).isFile() || fs.listStatus(root).length > 0)
        && !isOwn()) {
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
    } catch (FileAlreadyExistsException rival) {
      requireOwn();
    } catch (IOException e) {
      throw new InputException(
          "cannot write to " + name() + " (" + PathNames.reason(e) + ")",
          "give another output folder");
    }
  }

  /** Makes this process the folder's only writer until the result is closed. */
  public Closeable lock() throws IOException {
    return FolderLock.take(fs, root);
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
    Optional<Manifest> manifest = new StageFolder(fs, folder(root, stage, fingerprint)).whole();
    for (String partition : manifest.map(Manifest::partitions).orElse(List.of())) {
      if (committed(stage, partition).isEmpty()) {
        return Optional.empty();
      }
    }
    return manifest;
  }

  /** Moves a finished scratch folder into place, over a damaged one if there is any. */
  public void commit(Path scratch, Manifest manifest) throws IOException {
    JsonFiles.write(fs, new Path(scratch, StageFolder.MANIFEST), manifest);
    Path target = folder(root, manifest.stage(), manifest.fingerprint());
    remove(target);
    fs.mkdirs(target.getParent());
    rename(scratch, target);
  }

  /** Moves the folder away first, so that neither a reader nor a kill finds half of it. */
  void remove(Path folder) throws IOException {
    if (fs.exists(folder)) {
      Path aside = newScratch("removed");
      fs.mkdirs(aside.getParent());
      rename(folder, aside);
      fs.delete(aside, true);
    }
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
