package org.relmine.workflows;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.core.settings.ExtractSettings;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.tagger.Evaluation;

/** Checks the table that ends docs/settings.md. With -Dupdate it rewrites that table. */
public class SettingsPageTest {
  private static final Path PAGE = Path.of("../docs/settings.md");
  private static final String HEADER =
      "| Setting | Default | Paper preset | Values | Meaning |\n| --- | --- | --- | --- | --- |\n";

  @Test
  public void thePageListsEveryDeclaredSetting() throws IOException {
    String page = Files.readString(PAGE);
    StringBuilder derived = new StringBuilder(page.substring(0, page.indexOf(HEADER)) + HEADER);
    List<Setting<?>> ofRuns = Workflow.RELATIONS.settings();
    appendRows(ofRuns, derived);
    derived.append("\n## Settings of [extract](extract.md)\n\n" + HEADER);
    appendRows(ExtractSettings.ALL, derived);
    derived.append("\n## Settings of the [tagger](tagger.md)\n\n" + HEADER);
    appendRows(
        Stream.concat(Evaluation.settings().stream(), Workflow.TAGGER_APPLY.settings().stream())
            .filter(setting -> !ofRuns.contains(setting))
            .distinct()
            .toList(),
        derived);
    if (Boolean.getBoolean("update")) {
      Files.writeString(PAGE, derived);
    }
    assertEquals("Run this test with -Dupdate", derived.toString(), Files.readString(PAGE));
  }

  private static void appendRows(List<Setting<?>> settings, StringBuilder derived) {
    for (Setting<?> setting : settings) {
      String paper = setting.paperText().equals(setting.defaultText()) ? "" : setting.paperText();
      derived.append(
          "| `%s` | %s | %s | %s | %s |\n"
              .formatted(
                  setting.key(), setting.defaultText(), paper, setting.range(), setting.help()));
    }
  }
}
