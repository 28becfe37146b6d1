package org.relmine.workflows.store;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** A folder that a stage writes or has committed, which can be checked against its manifest. */
public record StageFolder(FileSystem fs, Path path) {
  static final String MANIFEST = "manifest.json";

  private static final int BUFFER_BYTES = 1 << 16;

  /** The length of each file in the folder's tables. */
  public Map<String, Long> lengths() throws IOException {
    Map<String, Long> lengths = new TreeMap<>();
    for (FileStatus table : fs.listStatus(path)) {
      if (table.isDirectory()) {
        lengths.putAll(lengths(table.getPath().getName()));
      }
    }
    return lengths;
  }

  private Map<String, Long> lengths(String table) throws IOException {
    Map<String, Long> lengths = new TreeMap<>();
    Path folder = new Path(path, table);
    for (FileStatus file :
        fs.exists(folder)
            ? fs.listStatus(folder, p -> p.getName().endsWith(".avro"))
            : new FileStatus[0]) {
      lengths.put(table + "/" + file.getPath().getName(), file.getLen());
    }
    return lengths;
  }

  /** Empty on HDFS and object stores, which check their own bytes. */
  public Map<String, Long> checksums(Set<String> files) throws IOException {
    Map<String, Long> checksums = new TreeMap<>();
    byte[] buffer = new byte[BUFFER_BYTES];
    for (String file : fs instanceof LocalFileSystem ? files : Set.<String>of()) {
      CRC32C sum = new CRC32C();
      try (InputStream in = fs.open(new Path(path, file))) {
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
          sum.update(buffer, 0, read);
        }
      }
      checksums.put(file, sum.getValue());
    }
    return checksums;
  }

  /** The manifest, if the folder still holds exactly what it lists. */
  Optional<Manifest> whole() throws IOException {
    Optional<Manifest> manifest = manifest();
    return manifest.isPresent()
            && manifest.get().files().equals(lengths())
            && agrees(manifest.get(), manifest.get().files().keySet())
        ? manifest
        : Optional.empty();
  }

  /** The same check for one table. Unless it is thorough, it reads none of the data. */
  boolean hasAllOf(String table, boolean thorough) throws IOException {
    Optional<Manifest> manifest = manifest();
    Map<String, Long> lengths = lengths(table);
    return manifest.isPresent()
        && Maps.filterKeys(manifest.get().files(), file -> file.startsWith(table + "/"))
            .equals(lengths)
        && (!thorough || agrees(manifest.get(), lengths.keySet()));
  }

  private boolean agrees(Manifest manifest, Set<String> files) throws IOException {
    return manifest
        .checksums()
        .entrySet()
        .containsAll(checksums(Sets.intersection(files, manifest.checksums().keySet())).entrySet());
  }

  private Optional<Manifest> manifest() throws IOException {
    Path file = new Path(path, MANIFEST);
    return fs.exists(file) ? JsonFiles.read(fs, file, Manifest.class) : Optional.empty();
  }
}
