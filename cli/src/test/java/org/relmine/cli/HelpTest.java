package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import picocli.CommandLine;

public class HelpTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void everyCommandEndsItsHelpWithAnExample() {
    assertExamples(Main.declarations());
  }

  private static void assertExamples(CommandLine command) {
    String name = command.getCommandSpec().qualifiedName();
    assertTrue(
        name + " needs an example in examples.txt",
        command.getUsageMessage().matches("(?s).*Examples:.*" + name + " .*"));
    command.getSubcommands().values().forEach(HelpTest::assertExamples);
  }

  @Test
  public void everyExampleIsAValidCommand() {
    // The sandbox is the launcher's own command.
    for (String example :
        Examples.text().lines().filter(line -> line.matches("relmine (?!sandbox).*")).toList()) {
      String[] words =
          Pattern.compile("\"[^\"]*\"|\\S+")
              .matcher(example.replaceFirst(" [<>] .*", ""))
              .results()
              .skip(1)
              .map(word -> word.group())
              .toArray(String[]::new);
      assertTrue(example, Main.declarations().parseArgs(words).hasSubcommand());
    }
  }

  @Test
  public void bashCompletesCommandsTablesAndSettings() throws IOException {
    Path script = Files.writeString(folder.newFile().toPath(), Relmine.call("completion").out());
    Map.of(
            "fac",
            "facts",
            "export out menti",
            "mentions",
            "run --set svd.ra",
            "svd.rank",
            "facts out --ent",
            "--entity")
        .forEach(
            (typed, completed) ->
                assertEquals(
                    completed + "\n",
                    Installed.start(
                            Map.of(),
                            "bash",
                            "-c",
                            "source \"$0\"; COMP_LINE=\"relmine $1\"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_relmine; echo \"${COMPREPLY[*]}\"",
                            script,
                            typed)
                        .out()));
  }
}
