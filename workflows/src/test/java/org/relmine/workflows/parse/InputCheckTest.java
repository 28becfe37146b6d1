package org.relmine.workflows.parse;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.InputException;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Settings;
import org.relmine.core.text.ParseCount;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.store.Manifest;

/** The text is model-written. */
public class InputCheckTest {
  private static final String ENGLISH = "{\"text\": \"Franz Kafka was born in Prague.\"}\n";
  private static final String JAPANESE = "{\"text\": \"夏目漱石は東京で生まれた。\"}\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final LocalRunner runner =
      new LocalRunner(new Settings(ParseSettings.ALL, Settings.Preset.DEFAULT, Map.of()));

  @Test
  public void foreignDocumentsAndBadLinesAtTheStartDoNotStopAGoodCorpus() throws IOException {
    write("in/a.jsonl", "{broken\n".repeat(1500) + JAPANESE.repeat(3000) + ENGLISH.repeat(9000));
    write("in/README", "これは説明のファイルです。");
    assertEquals(2, files().size());
    InputCheck.require(runner.conf(), files());
  }

  @Test
  public void oneLargeForeignFileAmongGoodOnesIsNamed() throws IOException {
    write("in/a.jsonl", ENGLISH.repeat(150_000));
    write("in/b.jsonl", JAPANESE.repeat(90_000));
    InputException refusal =
        assertThrows(InputException.class, () -> InputCheck.require(runner.conf(), files()));
    assertTrue(refusal.getMessage().contains("b.jsonl is in Japanese"));
  }

  @Test
  public void aNewDayIsJudgedByItselfAndANewFolderOfABatchWithTheRest() throws IOException {
    write("in/1/a.jsonl", ENGLISH.repeat(20));
    parse(true);
    write("in/2/a.jsonl", JAPANESE.repeat(2));
    assertThrows(InputException.class, () -> parse(true));
    assertEquals(2, parse(false).count(ParseCount.OTHER_SCRIPT));
  }

  private Manifest parse(boolean nightly) throws IOException {
    var output = new org.apache.hadoop.fs.Path(folder.getRoot() + "/out");
    return runner
        .run(List.of(new ParseStage(files(), nightly)), output, new Progress() {})
        .manifest(ParseStage.NAME);
  }

  private List<FileStatus> files() throws IOException {
    return InputFiles.list(runner.conf(), List.of(folder.getRoot() + "/in"));
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.getRoot().toPath().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
