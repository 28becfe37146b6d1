package org.relmine.workflows.nightly;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;
import org.relmine.workflows.parse.InputFiles;

/**
 * Input that arrives as one folder a day.
 *
 * @param template the folder's path, with Oozie's placeholders for the year, month and day
 * @param doneFlag the file that marks a day's folder as complete
 */
public record DailyInput(String template, String doneFlag) {
  public static final List<String> PLACEHOLDERS = List.of("${YEAR}", "${MONTH}", "${DAY}");

  public DailyInput {
    if (!PLACEHOLDERS.stream().allMatch(template::contains)) {
      throw new InputException(
          "the nightly input " + template + " does not name a folder per day",
          "put ${YEAR}, ${MONTH} and ${DAY} in it, inside single quotes");
    }
    // No folder would ever have such a name, and the schedule would wait in silence.
    if (Stream.of("*", "${HOUR}", "${MINUTE}").anyMatch(template::contains)) {
      throw new InputException(
          "the nightly input " + template + " has a wildcard or a time of day",
          "name just each day's folder, all of which is read");
    }
  }

  public static DailyInput of(List<String> inputs, String doneFlag) {
    if (inputs.size() != 1) {
      throw new InputException(
          "a nightly run takes one input, not " + inputs.size(), "give one folder template");
    }
    return new DailyInput(inputs.get(0), doneFlag);
  }

  /** The folder that all the days' folders are in. */
  public Path root() {
    int first = PLACEHOLDERS.stream().mapToInt(template::indexOf).min().orElseThrow();
    int slash = template.lastIndexOf('/', first);
    return new Path(slash < 0 ? "." : template.substring(0, slash + 1));
  }

  /** The files of the window's complete days. A day that is late or empty has none. */
  public List<FileStatus> files(Configuration conf, LocalDate night, int window)
      throws IOException {
    if (!isComplete(conf, night)) {
      throw new InputException(
          "the day "
              + night
              + " is not complete: "
              + new Path(folder(night), doneFlag)
              + " is missing",
          "wait for that file, or name another done flag");
    }
    List<FileStatus> files = new ArrayList<>();
    for (LocalDate day = night.minusDays(window - 1); !day.isAfter(night); day = day.plusDays(1)) {
      if (isComplete(conf, day)) {
        files.addAll(InputFiles.in(conf, folder(day)));
      }
    }
    files.removeIf(file -> file.getPath().getName().equals(doneFlag));
    return files;
  }

  private boolean isComplete(Configuration conf, LocalDate day) throws IOException {
    Path flag = new Path(folder(day), doneFlag);
    return flag.getFileSystem(conf).exists(flag);
  }

  private Path folder(LocalDate day) {
    return new Path(
        template
            .replace(PLACEHOLDERS.get(0), Integer.toString(day.getYear()))
            .replace(PLACEHOLDERS.get(1), String.format(Locale.ROOT, "%02d", day.getMonthValue()))
            .replace(PLACEHOLDERS.get(2), String.format(Locale.ROOT, "%02d", day.getDayOfMonth())));
  }
}
