package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.api.Explorer;

/**
 * format-1.zip holds what this version stores of the samples, and what its commands then showed. It
 * is never made again: every later build must read the same from it.
 */
public class StoredFormatTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path root;

  @Before
  public void unpack() throws Exception {
    root = folder.getRoot().toPath();
    FileUtil.unZip(new File(getClass().getResource("format-1.zip").toURI()), folder.getRoot());
  }

  @Test
  public void everyTableHasItsRowsAndColumns() throws IOException {
    for (String result : List.of("relations", "tagged")) {
      try (Stream<Path> tables = Files.list(root.resolve(result + "-exports"))) {
        for (Path table : tables.toList()) {
          List<Map<String, String>> expected = Relmine.csv(Files.readString(table));
          List<Map<String, String>> read =
              Relmine.csv(
                  Relmine.call(
                          "export", root.resolve(result), table.getFileName(), "--format", "csv")
                      .out());
          read.forEach(row -> row.keySet().retainAll(expected.get(0).keySet()));
          assertEquals(expected, read);
        }
      }
    }
  }

  @Test
  public void queriesTheReportAndTheModelsWork() throws IOException {
    Path relations = root.resolve("relations");
    assertTrue(
        Relmine.call("facts", relations, "Kafka").out().contains("(Franz Kafka, The Trial)"));
    assertTrue(Relmine.call("similar", relations, "X wrote Y").out().contains("Y is a novel by X"));
    assertTrue(Files.exists(Path.of(Relmine.call("report", relations).out().strip())));
    assertEquals(
        "X wrote Y",
        Explorer.open(relations.toString()).extract("Ann Lee wrote \"Tides\".").get(0).name());
    assertTrue(Relmine.call("trend-map", root.resolve("tagged")).out().contains("silicon anode"));
    Relmine.call(
            "tagger",
            "apply",
            "--model",
            root.resolve("tagger"),
            "--input",
            TaggerTest.ABSTRACTS,
            "--output",
            root.resolve("again"))
        .out();
    assertEquals(
        Relmine.export(root.resolve("tagged"), "spans"),
        Relmine.export(root.resolve("again"), "spans"));
  }

  @Test
  public void aNewerFormatIsRefusedAndLeftAlone() throws IOException {
    Path listing = root.resolve("relations/result-000001.json");
    String newer =
        Files.readString(listing).replaceFirst("\"format\" : 1", "\"format\" : 99, \"more\" : 1");
    Files.writeString(listing, newer);
    Relmine.call("export", listing.getParent(), "facts")
        .assertRefused("has format 99", "upgrade relmine");
    Relmine.run(Relmine.SAMPLE, listing.getParent())
        .assertRefused("has format 99", "upgrade relmine");
    assertEquals(newer, Files.readString(listing));
  }
}
