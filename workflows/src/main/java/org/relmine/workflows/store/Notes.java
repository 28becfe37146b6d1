package org.relmine.workflows.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** Small texts in an output folder, which one process leaves for another. */
public final class Notes {
  private final ResultStore store;
  private final FileSystem fs;
  private final Path folder;

  Notes(ResultStore store, FileSystem fs, Path folder) {
    this.store = store;
    this.fs = fs;
    this.folder = folder;
  }

  public Path path(String name) {
    return new Path(folder, name);
  }

  public Optional<String> read(String name) throws IOException {
    try (InputStream in = fs.open(path(name))) {
      return Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (FileNotFoundException absent) {
      return Optional.empty();
    }
  }

  /**
   * A reader finds the old text or the new one. Only on a local disk does a plain rename replace.
   */
  public void write(String name, String text) throws IOException {
    Path scratch = store.newScratch("note");
    try (OutputStream out = fs.create(scratch, false)) {
      out.write(text.getBytes(UTF_8));
    }
    fs.mkdirs(folder);
    if (fs instanceof LocalFileSystem) {
      store.rename(scratch, path(name));
    } else {
      FileContext.getFileContext(fs.getUri(), fs.getConf())
          .rename(scratch, path(name), Options.Rename.OVERWRITE);
    }
  }

  public void remove(String name) throws IOException {
    fs.delete(path(name), true);
  }
}
