package org.relmine.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.relmine.core.InputException;

/** The files of a report. It replaces an earlier report, and nothing else. */
final class ReportFolder {
  private static final String MARKER = ".relmine-report";

  private final ObjectMapper json = new ObjectMapper();
  private final Path folder;
  private final Path data;

  ReportFolder(Path folder) throws IOException {
    this.folder = folder.toAbsolutePath().normalize();
    data = this.folder.resolve("data");
    try {
      Files.createDirectories(this.folder);
      try (Stream<Path> content = Files.list(this.folder)) {
        if (!Files.exists(this.folder.resolve(MARKER)) && content.findAny().isPresent()) {
          throw new InputException(
              this.folder + " holds files that are no report",
              "give a new or empty folder as --output");
        }
      }
      writeText(MARKER, "");
      Files.createDirectories(data);
    } catch (FileSystemException e) {
      throw new InputException(
          "cannot write a report to " + this.folder,
          "give a folder that you can write to as --output");
    }
    // The page goes first and comes back last, so that half a report is never shown as whole.
    Files.deleteIfExists(this.folder.resolve("index.html"));
    try (DirectoryStream<Path> earlier = Files.newDirectoryStream(data, "facts-*.js")) {
      for (Path file : earlier) {
        Files.delete(file);
      }
    }
  }

  Path writeText(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text, UTF_8);
  }

  /** As a script, because a page that is opened from a disk may not fetch JSON. */
  void writeData(String name, Object value) throws IOException {
    try (OutputStream out = Files.newOutputStream(data.resolve(name + ".js"))) {
      out.write(("Data.receive(\"" + name + "\",").getBytes(UTF_8));
      out.write(json.writeValueAsBytes(value));
      out.write(");\n".getBytes(UTF_8));
    }
  }
}
