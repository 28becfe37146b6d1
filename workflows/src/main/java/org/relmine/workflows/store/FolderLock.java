package org.relmine.workflows.store;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.ipc.RemoteException;
import org.relmine.core.InputException;

/** Keeps other writers out of an output folder, for no longer than the holder lives. */
final class FolderLock {
  private static final String HDFS_LOCK = "_LOCK";

  /** HDFS holds a dead process's file open for a minute. */
  private static final Duration LEASE = Duration.ofSeconds(80);

  private static final Duration POLL = Duration.ofSeconds(2);

  private FolderLock() {}

  /** Other file systems have nothing to lock with. */
  static Closeable take(FileSystem fs, Path root) throws IOException {
    return switch (root.toUri().getScheme()) {
      case "file" -> onDisk(root);
      case "hdfs" -> onHdfs(fs, root);
      default -> () -> {};
    };
  }

  private static Closeable onDisk(Path root) throws IOException {
    FileChannel marker =
        FileChannel.open(
            java.nio.file.Path.of(root.toUri().getPath(), ResultStore.MARKER),
            StandardOpenOption.WRITE);
    if (marker.tryLock() == null) {
      marker.close();
      throw busy(root);
    }
    return marker;
  }

  /** One client at a time may have a file open for writing. */
  private static Closeable onHdfs(FileSystem fs, Path root) throws IOException {
    Path lock = new Path(root, HDFS_LOCK);
    for (Duration waited = Duration.ZERO; waited.compareTo(LEASE) < 0; waited = waited.plus(POLL)) {
      try {
        if (fs.exists(lock)) {
          return fs.append(lock);
        }
        OutputStream held = fs.create(lock, false);
        // Whoever may write the folder may take the lock.
        fs.setPermission(lock, FsPermission.getFileDefault());
        return held;
      } catch (RemoteException | FileAlreadyExistsException taken) {
        if (taken instanceof RemoteException remote
            && !remote
                .getClassName()
                .matches(".*(AlreadyBeingCreated|RecoveryInProgress)Exception")) {
          throw taken;
        }
        Uninterruptibles.sleepUninterruptibly(POLL);
      }
    }
    throw busy(root);
  }

  private static InputException busy(Path root) {
    return new InputException(
        "another run is writing to " + PathNames.of(root),
        "wait for it to end, or give another output folder");
  }
}
