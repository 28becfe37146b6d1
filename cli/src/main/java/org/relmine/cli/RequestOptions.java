package org.relmine.cli;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.core.settings.RelationSettings;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what to run. */
final class RequestOptions {
  @Option(
      names = "--input",
      required = true,
      arity = "1..*",
      paramLabel = "PATH",
      description = {
        "Files, folders or globs: text, JSON Lines, CSV, CoNLL-U and more: docs/input.md.",
        "For nights, a folder per day: 'days/$${YEAR}-$${MONTH}-$${DAY}'."
      })
  private List<String> inputs;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or the output of an earlier run.")
  private Path output;

  @Option(
      names = "--done-flag",
      paramLabel = "NAME",
      description = "For nights, the file that marks a day as complete (default: _SUCCESS).")
  private String doneFlag = RunRequest.DEFAULT_DONE_FLAG;

  @Option(
      names = "--curation",
      paramLabel = "FILE",
      description =
          "Rules that name, merge or hide relations (default: curation.txt in the output folder).")
  private @Nullable String curation;

  @Mixin private SettingOptions settings;

  /** A batch request whose settings are valid. */
  RunRequest request() {
    return settings
        .request(Workflow.RELATIONS, inputs, output, doneFlag)
        .with(curation == null ? Map.of() : Map.of(RelationSettings.CURATION.key(), curation));
  }
}
