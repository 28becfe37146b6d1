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
import org.relmine.core.settings.Settings;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import picocli.CommandLine.Option;

/** The options that give settings. Later sources win: preset, file, --set. */
final class SettingOptions {
  @Option(
      names = "--preset",
      paramLabel = "paper",
      description = "Use the paper's method and numbers, with none of relmine's additions.")
  private Settings.Preset preset = Settings.Preset.DEFAULT;

  @Option(names = "--config", paramLabel = "FILE", description = "A file of KEY=VALUE lines.")
  private java.nio.file.@Nullable Path config;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      completionCandidates = CompletionCommand.SettingKeys.class,
      description = "A setting: docs/settings.md.")
  private Map<String, String> given = new LinkedHashMap<>();

  @Option(names = "--language", paramLabel = "en|ja|other", description = "The text's language.")
  private @Nullable String language;

  Settings.Preset preset() {
    return preset;
  }

  Map<String, String> values() {
    Map<String, String> values = new LinkedHashMap<>();
    if (config != null) {
      read(config).forEach((key, value) -> values.put(key.toString(), value.toString()));
    }
    values.putAll(given);
    if (language != null) {
      values.put(ParseSettings.LANGUAGE.key(), language);
    }
    return values;
  }

  /** A batch request whose settings are valid. */
  RunRequest request(Workflow workflow, List<String> inputs, Path output, String doneFlag) {
    RunRequest request = new RunRequest(workflow, inputs, output, preset, values(), null, doneFlag);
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
