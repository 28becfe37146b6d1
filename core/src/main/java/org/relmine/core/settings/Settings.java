package org.relmine.core.settings;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.Suggestions;

/** The checked values of a run's settings, by property name. */
public final class Settings implements Setting.Source {
  /** Which values the settings that the user left alone take. */
  public enum Preset {
    DEFAULT,
    PAPER
  }

  private final Map<String, String> values = new TreeMap<>();

  /**
   * Lays the user's values over a preset.
   *
   * @throws InputException for an unknown key or a value out of range
   */
  public Settings(Collection<Setting<?>> declared, Preset preset, Map<String, String> given) {
    Map<String, Setting<?>> byKey = new TreeMap<>();
    for (Setting<?> setting : declared) {
      byKey.put(setting.key(), setting);
      values.put(
          setting.property(), preset == Preset.PAPER ? setting.paperText() : setting.defaultText());
    }
    given.forEach(
        (key, value) -> {
          Setting<?> setting = byKey.get(normalise(key));
          if (setting == null) {
            throw unknown(key, byKey.keySet());
          }
          String text = setting.isPath() ? value : normalise(value);
          if (!(setting.acceptsAuto() && text.equals(Setting.AUTO))) {
            setting.read(text);
          }
          values.put(setting.property(), text);
        });
  }

  @Override
  public @Nullable String get(String property) {
    return values.get(property);
  }

  public Map<String, String> properties() {
    return Collections.unmodifiableMap(values);
  }

  private static String normalise(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }

  private static InputException unknown(String key, Collection<String> known) {
    List<String> sameStage = known.stream().filter(k -> stage(k).equals(stage(key))).toList();
    return new InputException(
        "there is no setting '" + key + "'",
        Suggestions.remedy(
            Suggestions.nearest(key, known),
            sameStage.isEmpty()
                ? "a setting starts with one of "
                    + known.stream().map(Settings::stage).distinct().collect(joining(", "))
                : "use one of " + String.join(", ", sameStage)));
  }

  private static String stage(String key) {
    int dot = key.indexOf('.');
    return dot < 0 ? key : key.substring(0, dot);
  }
}
