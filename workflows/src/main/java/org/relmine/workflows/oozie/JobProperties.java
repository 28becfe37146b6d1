package org.relmine.workflows.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import java.net.URLDecoder;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.nightly.DailyInput;

/**
 * A request as Oozie job properties. Oozie pastes them into XML and expands {@code ${...}} in them,
 * so every character that could mean something there is percent-encoded.
 */
public final class JobProperties {
  public static final String WORKFLOW = "workflow";
  public static final String INPUT = "input";
  public static final String OUTPUT = "output";
  public static final String PRESET = "preset";
  public static final String SETTINGS = "settings";
  public static final String NIGHT = "night";
  public static final String DONE_FLAG = "doneFlag";

  public static final List<String> NAMES =
      List.of(WORKFLOW, INPUT, OUTPUT, PRESET, SETTINGS, NIGHT, DONE_FLAG);

  /** Oozie takes an empty property for an undefined one. */
  public static final String NONE = "none";

  private static final Escaper ESCAPER = new PercentEscaper("-_.~/:=*@+", false);

  private JobProperties() {}

  /** With {@code daily}, the input keeps the placeholders that a coordinator fills in. */
  public static Map<String, String> of(RunRequest request, boolean daily) {
    String input = request.inputs().stream().map(JobProperties::encode).collect(joining(","));
    for (String placeholder : daily ? DailyInput.PLACEHOLDERS : List.<String>of()) {
      input = input.replace(encode(placeholder), placeholder);
    }
    String settings =
        request.given().entrySet().stream()
            .map(setting -> encode(setting.getKey()) + "=" + encode(setting.getValue()))
            .collect(joining(" "));
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put(WORKFLOW, request.workflow().label());
    properties.put(INPUT, input);
    properties.put(OUTPUT, encode(request.output().toString()));
    properties.put(PRESET, request.preset().name().toLowerCase(Locale.ROOT));
    properties.put(SETTINGS, settings.isEmpty() ? NONE : settings);
    properties.put(DONE_FLAG, encode(request.doneFlag()));
    if (request.night() != null) {
      properties.put(NIGHT, request.night().toString());
    }
    return properties;
  }

  /** Reads the properties back. The lookup gives {@link #NONE} for one that is not set. */
  public static RunRequest toRequest(UnaryOperator<String> lookup) {
    String doneFlag = lookup.apply(DONE_FLAG);
    return new RunRequest(
        workflow(lookup.apply(WORKFLOW)),
        Splitter.on(',')
            .trimResults()
            .splitToStream(lookup.apply(INPUT))
            .map(JobProperties::decode)
            .toList(),
        new Path(decode(lookup.apply(OUTPUT))),
        preset(lookup.apply(PRESET)),
        settings(lookup.apply(SETTINGS)),
        lookup.apply(NIGHT).equals(NONE) ? null : night(lookup.apply(NIGHT)),
        doneFlag.equals(NONE) ? RunRequest.DEFAULT_DONE_FLAG : decode(doneFlag));
  }

  static String encode(String text) {
    return ESCAPER.escape(text);
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new InputException("the job property '" + text + "' has a stray %", "write it as %25");
    }
  }

  private static Workflow workflow(String label) {
    List<String> labels = Arrays.stream(Workflow.values()).map(Workflow::label).toList();
    if (!label.equals(NONE) && !labels.contains(label)) {
      throw new InputException(
          "there is no workflow '" + label + "'", "use one of " + String.join(", ", labels));
    }
    return label.equals(NONE) ? Workflow.RELATIONS : Workflow.values()[labels.indexOf(label)];
  }

  private static Settings.Preset preset(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case NONE, "default" -> Settings.Preset.DEFAULT;
      case "paper" -> Settings.Preset.PAPER;
      default ->
          throw new InputException("there is no preset '" + name + "'", "use default or paper");
    };
  }

  private static Map<String, String> settings(String text) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (String pair : Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(text)) {
      int equals = pair.indexOf('=');
      if (equals > 0) {
        settings.put(decode(pair.substring(0, equals)), decode(pair.substring(equals + 1)));
      } else if (!pair.equals(NONE)) {
        throw new InputException(
            "'" + pair + "' is not a setting", "give KEY=VALUE pairs separated by spaces");
      }
    }
    return settings;
  }

  private static LocalDate night(String date) {
    try {
      return LocalDate.parse(date);
    } catch (DateTimeParseException e) {
      throw new InputException("the night '" + date + "' is not a date", "write it as 2027-01-31");
    }
  }
}
