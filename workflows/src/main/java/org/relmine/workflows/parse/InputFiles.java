package org.relmine.workflows.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.ResultStore;

/** Expands the files, folders and globs that a user names. */
public final class InputFiles {
  private InputFiles() {}

  /**
   * Each non-empty file once, in path order. Inside folders, names that start with a dot or an
   * underscore are passed over, as everywhere in Hadoop, and so are relmine's output folders.
   */
  public static List<FileStatus> list(Configuration conf, List<String> inputs) throws IOException {
    SortedSet<FileStatus> files = new TreeSet<>();
    for (String input : inputs) {
      Path path = PathNames.parse(input);
      FileSystem fs = path.getFileSystem(conf);
      FileStatus[] matches = expand(fs, fs.makeQualified(path)).toArray(FileStatus[]::new);
      if (matches.length == 0) {
        throw new InputException("no file or folder matches " + input, "check the input path");
      }
      collect(fs, matches, files);
    }
    if (files.isEmpty()) {
      throw new InputException(
          "the input is empty: " + String.join(", ", inputs), "give files with some text");
    }
    return List.copyOf(files);
  }

  /** The same for one folder, which may be empty. */
  public static List<FileStatus> in(Configuration conf, Path folder) throws IOException {
    FileSystem fs = folder.getFileSystem(conf);
    SortedSet<FileStatus> files = new TreeSet<>();
    collect(fs, new FileStatus[] {fs.getFileStatus(folder)}, files);
    return List.copyOf(files);
  }

  /**
   * Unlike Hadoop's own expansion, this takes what exists literally, and allows colons in names.
   */
  private static List<FileStatus> expand(FileSystem fs, Path glob) throws IOException {
    if (fs.exists(glob)) {
      return List.of(fs.getFileStatus(glob));
    }
    GlobPattern name;
    try {
      name = new GlobPattern(glob.getName());
    } catch (RuntimeException noGlob) {
      return List.of();
    }
    List<FileStatus> matches = new ArrayList<>();
    for (FileStatus parent : expand(fs, glob.getParent())) {
      if (parent.isDirectory()) {
        Collections.addAll(
            matches,
            fs.listStatus(
                parent.getPath(),
                path -> (isVisible(path) || !isVisible(glob)) && name.matches(path.getName())));
      }
    }
    return matches;
  }

  private static void collect(FileSystem fs, FileStatus[] entries, SortedSet<FileStatus> files)
      throws IOException {
    for (FileStatus entry : entries) {
      if (entry.isDirectory()) {
        FileStatus[] children = fs.listStatus(entry.getPath());
        if (Arrays.stream(children)
            .noneMatch(c -> c.getPath().getName().equals(ResultStore.MARKER))) {
          collect(
              fs,
              Arrays.stream(children)
                  .filter(c -> isVisible(c.getPath()))
                  .toArray(FileStatus[]::new),
              files);
        }
      } else if (entry.getLen() > 0) {
        files.add(entry);
      }
    }
  }

  private static boolean isVisible(Path path) {
    return !path.getName().startsWith(".") && !path.getName().startsWith("_");
  }
}
