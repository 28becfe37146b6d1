package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.store.Result;

/** Whole runs on CoNLL-U. */
public class ParsedInputTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aSlicedFileGivesTheMentionsOfItsRawTextAndTrueLineNumbers() throws IOException {
    StringBuilder json = new StringBuilder();
    for (GeneratedCorpus.Line line : GeneratedCorpus.lines(150)) {
      json.append("{\"id\": " + json.length() / 400 + ", \"text\": \"" + line.text() + "\"}\n");
    }
    Path raw = write("raw.jsonl", json.toString());
    String conllu = Relmine.call("parse", raw).out();
    Path parsed = write("parsed.conllu", conllu + "broken\n");
    Relmine.run(raw, path("raw")).out();
    Result sliced =
        Relmine.result(
            parsed, path("sliced"), Settings.Preset.DEFAULT, Map.of("run.split-bytes", "8000"));
    assertEquals(
        Relmine.export(path("raw"), "mentions"), Relmine.export(path("sliced"), "mentions"));
    assertEquals(
        List.of(conllu.lines().count() + 1),
        Relmine.read(sliced, ParseStage.REJECTED).stream().map(RejectedRecord::getLine).toList());
    try (Stream<Path> files =
        Files.list(Path.of(sliced.folders(ParseStage.SENTENCES).get(0).toUri()))) {
      assertTrue(files.filter(file -> file.toString().endsWith(".avro")).count() > 3);
    }
  }

  @Test
  public void germanNeedsItsSettingAndThenKeepsItsOwnWords() throws IOException {
    StringBuilder rows = new StringBuilder();
    for (String pair :
        List.of("Kafka Prag", "Mozart Salzburg", "Goethe Frankfurt", "Kant Königsberg")) {
      rows.append(
          """
          1 %1$s _ PROPN _ _ 5 nsubj:pass _ _
          2 wurde werden AUX _ _ 5 aux:pass _ _
          3 in in ADP _ _ 4 case _ _
          4 %2$s _ PROPN _ _ 5 obl _ _
          5 geboren gebären VERB _ _ 0 root _ _

          1 %1$s _ PROPN _ _ 2 nsubj _ _
          2 stammt stammen VERB _ _ 0 root _ _
          3 aus aus ADP _ _ 4 case _ _
          4 %2$s _ PROPN _ _ 2 obl _ _

          """
              .formatted(Splitter.on(' ').splitToList(pair).toArray()));
    }
    Path file = write("de.conllu", rows.toString().replace(' ', '\t'));
    Relmine.run(file, path("out")).assertRefused("de.conllu", "--language other");
    Relmine.run(file, path("out"), "parse.language=other").out();
    String similar = Relmine.call("similar", path("out"), "Y stammt aus X").out();
    assertTrue(similar, similar.contains("Y wurde in X geboren"));
    assertEquals(2, Relmine.call("similar", path("out"), "X schrieb Y").status());
  }

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(path(name), text);
  }
}
