package org.relmine.core.settings;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;

/**
 * The one declaration of a setting: key, type, range, default and help.
 *
 * @param key the stage's name, a dot, and the setting's own name
 * @param range the accepted values, in words
 * @param reader gives the value of a text, or nothing if it is out of range
 * @param defaultText the default; {@link #AUTO} lets the stage choose from the corpus
 * @param paperText the value under the paper preset
 */
public record Setting<T>(
    String key,
    String help,
    String range,
    Function<String, Optional<T>> reader,
    String defaultText,
    String paperText) {
  public static final String AUTO = "auto";

  public static final String NONE = "none";

  private static final String PATH = "a path, or none";

  /** Where settings are kept as text. A Hadoop configuration is one: {@code conf::get}. */
  public interface Source {
    @Nullable String get(String property);
  }

  public static Setting<Integer> integer(
      String key, int min, int max, String defaultText, String help) {
    return of(
        key,
        help,
        max == Integer.MAX_VALUE
            ? "a whole number from " + min
            : "a whole number from " + min + " to " + max,
        text ->
            Optional.ofNullable(Longs.tryParse(text))
                .filter(value -> value >= min && value <= max)
                .map(Long::intValue),
        defaultText);
  }

  public static Setting<Double> number(
      String key, double min, double max, String defaultText, String help) {
    return of(
        key,
        help,
        "a number from " + plain(min) + " to " + plain(max),
        text -> Optional.ofNullable(Doubles.tryParse(text)).filter(v -> v >= min && v <= max),
        defaultText);
  }

  public static Setting<List<Double>> numbers(
      String key, int count, String defaultText, String help) {
    return of(
        key,
        help,
        count + " numbers separated by commas",
        text ->
            Optional.of(
                    Splitter.on(',').trimResults().splitToList(text).stream()
                        .map(part -> Optional.ofNullable(Doubles.tryParse(part)).orElse(Double.NaN))
                        .toList())
                .filter(list -> list.size() == count && list.stream().allMatch(Double::isFinite)),
        defaultText);
  }

  /** A file or folder, by default none. A request makes it absolute on its way to a cluster. */
  public static Setting<Optional<String>> path(String key, String help) {
    return of(
        key,
        help,
        PATH,
        text -> Optional.of(Optional.of(text).filter(path -> !path.equals(NONE))),
        NONE);
  }

  /** Settings are kept in lower case, so the name must be matched in any case. */
  public static Setting<String> name(String key, String defaultText, String help) {
    return of(
        key, help, "a name", text -> Optional.of(text).filter(any -> !any.isEmpty()), defaultText);
  }

  public static Setting<Boolean> flag(String key, boolean byDefault, String help) {
    return among(key, new Boolean[] {true, false}, byDefault, help);
  }

  public static <E extends Enum<E>> Setting<E> choice(String key, E byDefault, String help) {
    return among(key, byDefault.getDeclaringClass().getEnumConstants(), byDefault, help);
  }

  /** The same setting, left to its stage by default. */
  public Setting<T> withAuto() {
    return of(key, help, range, reader, AUTO);
  }

  /** The same setting with another value under the paper preset. */
  public Setting<T> inPaper(String text) {
    return new Setting<>(key, help, range, reader, defaultText, text);
  }

  /** The name under which jobs find this setting in their configuration. */
  public String property() {
    return "relmine." + key;
  }

  public boolean isPath() {
    return range.equals(PATH);
  }

  public boolean acceptsAuto() {
    return defaultText.equals(AUTO);
  }

  public String text(Source source) {
    String text = source.get(property());
    return text == null ? defaultText : text;
  }

  /** The value in the source, or the default. An {@code auto} must have been settled before. */
  public T from(Source source) {
    return read(text(source));
  }

  public T read(String text) {
    return reader
        .apply(text)
        .orElseThrow(
            () ->
                new InputException(
                    key + " cannot be '" + text + "'",
                    "give " + range + (acceptsAuto() ? ", or auto" : "")));
  }

  private static <T> Setting<T> among(String key, T[] options, T byDefault, String help) {
    return of(
        key,
        help,
        Arrays.stream(options).map(Setting::lowerCase).collect(joining(" or ")),
        text -> Arrays.stream(options).filter(o -> o.toString().equalsIgnoreCase(text)).findAny(),
        lowerCase(byDefault));
  }

  static <T> Setting<T> of(
      String key, String help, String range, Function<String, Optional<T>> reader, String text) {
    return new Setting<>(key, help, range, reader, text, text);
  }

  private static String lowerCase(Object option) {
    return option.toString().toLowerCase(Locale.ROOT);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
