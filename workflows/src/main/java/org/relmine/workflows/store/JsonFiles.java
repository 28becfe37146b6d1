package org.relmine.workflows.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;

/** The store's small, versioned description files. */
final class JsonFiles {
  private static final ObjectMapper JSON = new ObjectMapper();

  private JsonFiles() {}

  static <T> T read(FileSystem fs, Path file, Class<T> type) throws IOException {
    try (InputStream in = fs.open(file)) {
      JsonNode tree = JSON.readTree(in);
      int format = tree.path("format").asInt();
      if (format > Manifest.FORMAT) {
        throw new InputException(
            file + " has format " + format + ", and this relmine reads up to " + Manifest.FORMAT,
            "upgrade relmine");
      }
      return JSON.treeToValue(tree, type);
    }
  }

  static void write(FileSystem fs, Path file, Object value) throws IOException {
    try (OutputStream out = fs.create(file, false)) {
      JSON.writerWithDefaultPrettyPrinter().writeValue(out, value);
    }
  }
}
