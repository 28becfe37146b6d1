package org.relmine.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk under the scheme "filling". After so many files, every write goes to /dev/full.
 */
public final class FillingDisk extends RawLocalFileSystem {
  static final AtomicInteger FILES_LEFT = new AtomicInteger();

  @Override
  public String getScheme() {
    return "filling";
  }

  @Override
  public URI getUri() {
    return URI.create("filling:///");
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  protected OutputStream createOutputStreamWithMode(
      Path file, boolean append, FsPermission permission) throws IOException {
    OutputStream out = super.createOutputStreamWithMode(file, append, permission);
    if (FILES_LEFT.decrementAndGet() >= 0) {
      return out;
    }
    out.close();
    return super.createOutputStreamWithMode(new Path("/dev/full"), append, permission);
  }
}
