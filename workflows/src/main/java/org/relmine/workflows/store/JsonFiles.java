package org.relmine.workflows.store;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;

/** The store's small, versioned description files. */
final class JsonFiles {
  private static final ObjectMapper JSON = new ObjectMapper();

  private JsonFiles() {}

  /** Nothing if the file is damaged. */
  static <T> Optional<T> read(FileSystem fs, Path file, Class<T> type) throws IOException {
    try (InputStream in = fs.open(file)) {
      JsonNode tree = JSON.readTree(in);
      int format = tree.path("format").asInt();
      if (format > Manifest.FORMAT) {
        throw new InputException(
            file + " has format " + format + ", and this relmine reads up to " + Manifest.FORMAT,
            "upgrade relmine");
      }
      return format < 1 ? Optional.empty() : Optional.of(JSON.treeToValue(tree, type));
    } catch (JacksonException | CharConversionException damaged) {
      return Optional.empty();
    }
  }

  static void write(FileSystem fs, Path file, Object value) throws IOException {
    try (OutputStream out = fs.create(file, false)) {
      JSON.writerWithDefaultPrettyPrinter().writeValue(out, value);
    }
  }
}
