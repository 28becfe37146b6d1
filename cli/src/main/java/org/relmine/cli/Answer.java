package org.relmine.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.relmine.workflows.graph.Summaries;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** How a query answers: in lines for a person, or with {@code --json} as one JSON value. */
final class Answer {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(names = "--json", description = "Answer with one JSON value.")
  private boolean json;

  boolean isJson() {
    return json;
  }

  /** Writes the value as JSON, or else lets the printer put it into lines. */
  <T> int give(T value, Consumer<T> printer) throws IOException {
    if (json) {
      SimpleModule times =
          new SimpleModule()
              .addSerializer(LocalDate.class, ToStringSerializer.instance)
              .addSerializer(Duration.class, ToStringSerializer.instance);
      ObjectMapper mapper =
          new ObjectMapper()
              .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
              .registerModule(times);
      spec.commandLine().getOut().println(mapper.writeValueAsString(value));
    } else {
      printer.accept(value);
    }
    return ExitCode.OK;
  }

  /** A line of the answer. Corpus text in it cannot steer the terminal. */
  @FormatMethod
  void line(String format, Object... arguments) {
    spec.commandLine().getOut().println(printable(Summaries.format(format, arguments)));
  }

  /** A line about the answer, which a pipe leaves out. */
  @FormatMethod
  void note(String format, Object... arguments) {
    spec.commandLine().getOut().flush();
    spec.commandLine().getErr().println(printable(Summaries.format(format, arguments)));
  }

  /** Such as "1 fact" or "1,200 facts". */
  static String counted(long count, String noun) {
    return Summaries.format("%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  private static String printable(String text) {
    return CharMatcher.javaIsoControl().replaceFrom(text, ' ');
  }
}
