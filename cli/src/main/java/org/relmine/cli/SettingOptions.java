package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.Settings;
import picocli.CommandLine.Option;

/** The options that choose a run's settings. Later sources win: preset, file, command line. */
final class SettingOptions {
  @Option(names = "--language", paramLabel = "en", description = "The corpus's language.")
  private @Nullable String language;

  @Option(
      names = "--preset",
      paramLabel = "paper",
      description = "Use the paper's method and numbers, which suit billions of sentences.")
  private Settings.Preset preset = Settings.Preset.DEFAULT;

  @Option(names = "--config", paramLabel = "FILE", description = "A file of KEY=VALUE lines.")
  private @Nullable Path config;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting: docs/settings.md.")
  private Map<String, String> given = new LinkedHashMap<>();

  Settings resolve(List<Setting<?>> declared) {
    Map<String, String> values = new LinkedHashMap<>();
    if (config != null) {
      read(config).forEach((key, value) -> values.put(key.toString(), value.toString()));
    }
    values.putAll(given);
    if (language != null) {
      values.put(ParseSettings.LANGUAGE.key(), language);
    }
    return new Settings(declared, preset, values);
  }

  private static Properties read(Path file) {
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
