package org.relmine.workflows.oozie;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The Oozie application on HDFS. Each build has a folder of its own that is never changed, so a
 * running or scheduled job keeps the version that it was started with.
 */
public final class Deployment {
  static final String WORKFLOW = "workflow.xml";
  static final String COORDINATOR = "coordinator.xml";

  private static final int DIGEST_DIGITS = 12;

  private final FileSystem fs;
  private final java.nio.file.Path jar;
  private final Path folder;

  /** For the jar that this class is running from, which holds the XML files too. */
  public Deployment(FileSystem fs, Path applications) throws IOException {
    this.fs = fs;
    try {
      jar =
          java.nio.file.Path.of(
              getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
    String digest = MoreFiles.asByteSource(jar).hash(Hashing.sha256()).toString();
    String version = getClass().getPackage().getImplementationVersion();
    folder =
        fs.makeQualified(
            new Path(applications, version + "-" + digest.substring(0, DIGEST_DIGITS)));
  }

  public Path folder() {
    return folder;
  }

  /** Uploads the application unless it is there. It appears whole, by a rename. */
  public void install() throws IOException {
    if (fs.exists(folder)) {
      return;
    }
    Path upload = new Path(folder.getParent(), "_upload-" + UUID.randomUUID());
    Path staged = new Path(upload, folder.getName());
    try {
      fs.copyFromLocalFile(new Path(jar.toUri()), new Path(staged, "lib/relmine.jar"));
      for (String name : List.of(WORKFLOW, COORDINATOR)) {
        try (OutputStream out = fs.create(new Path(staged, name))) {
          Resources.copy(Resources.getResource(Deployment.class, name), out);
        }
      }
      // Into the parent, so that the loser of a race fails and does not nest its copy.
      if (!fs.rename(staged, folder.getParent()) && !fs.exists(folder)) {
        throw new IOException("Cannot rename " + staged + " to " + folder);
      }
    } finally {
      fs.delete(upload, true);
    }
  }
}
