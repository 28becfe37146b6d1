package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;

/** The examples that end each command's help. They stand in one file, each under its comment. */
final class Examples {
  private Examples() {}

  /** The root's examples are the file's first paragraph. */
  static String of(Help help) {
    CommandSpec command = help.commandSpec();
    List<String> paragraphs = Splitter.on("\n\n").splitToList(text());
    List<String> lines =
        command.parent() == null
            ? paragraphs.get(0).lines().toList()
            : paragraphs.stream()
                .skip(1)
                .filter(example -> example.contains(command.qualifiedName() + " "))
                .flatMap(String::lines)
                .toList();
    return "\nExamples:\n" + String.join("\n", lines).indent(2);
  }

  static String text() {
    try {
      return Resources.toString(Resources.getResource(Examples.class, "examples.txt"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
