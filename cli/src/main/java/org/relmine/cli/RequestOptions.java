package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import picocli.CommandLine.Option;

/** The options that say what to run. For settings, later sources win: preset, file, --set. */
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

  @Option(names = "--language", paramLabel = "en|ja|other", description = "The corpus's language.")
  private @Nullable String language;

  @Option(
      names = "--preset",
      paramLabel = "paper",
      description = "Use the paper's method and numbers, which suit billions of sentences.")
  private Settings.Preset preset = Settings.Preset.DEFAULT;

  @Option(
      names = "--curation",
      paramLabel = "FILE",
      description =
          "Rules that name, merge or hide relations (default: curation.txt in the output folder).")
  private @Nullable String curation;

  @Option(names = "--config", paramLabel = "FILE", description = "A file of KEY=VALUE lines.")
  private java.nio.file.@Nullable Path config;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting: docs/settings.md.")
  private Map<String, String> given = new LinkedHashMap<>();

  /** A batch request whose settings are valid. */
  RunRequest request() {
    Map<String, String> values = new LinkedHashMap<>();
    if (config != null) {
      read(config).forEach((key, value) -> values.put(key.toString(), value.toString()));
    }
    values.putAll(given);
    if (curation != null) {
      values.put(RelationSettings.CURATION.key(), curation);
    }
    if (language != null) {
      values.put(ParseSettings.LANGUAGE.key(), language);
    }
    RunRequest request =
        new RunRequest(Workflow.RELATIONS, inputs, output, preset, values, null, doneFlag);
    request.settings(false);
    return request;
  }

  private static Properties read(java.nio.file.Path file) {
    Properties properties = new Properties();
    try {
      String text = CharMatcher.is('\uFEFF').trimLeadingFrom(Files.readString(file, UTF_8));
      properties.load(new StringReader(text));
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          "cannot read the settings in " + file, "give a UTF-8 file of KEY=VALUE lines");
    }
    return properties;
  }
}
