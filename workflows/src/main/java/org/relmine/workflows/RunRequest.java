package org.relmine.workflows;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.core.settings.NightlySettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.nightly.Continuity;
import org.relmine.workflows.nightly.DailyInput;
import org.relmine.workflows.parse.InputFiles;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.ResultStore;

/**
 * What a user asks of a workflow, wherever it runs.
 *
 * @param inputs files, folders and globs; for a night, one {@link DailyInput} template
 * @param given the settings that the user chose, by key
 * @param night the last day of a nightly run's window; null for a batch
 */
public record RunRequest(
    Workflow workflow,
    List<String> inputs,
    Path output,
    Settings.Preset preset,
    Map<String, String> given,
    @Nullable LocalDate night,
    String doneFlag) {
  public static final String DEFAULT_DONE_FLAG = "_SUCCESS";

  /** On a cluster, the SVD is spread over it unless the user says otherwise. */
  public Settings settings(boolean onCluster) {
    Map<String, String> values = new LinkedHashMap<>(workflow.defaults(onCluster));
    values.putAll(given);
    return new Settings(workflow.settings(), preset, values);
  }

  /** The same with absolute paths, which mean the same to a launcher. */
  public RunRequest qualified(Configuration conf) throws IOException {
    List<String> absolute = new ArrayList<>();
    for (String input : inputs) {
      absolute.add(qualify(PathNames.parse(input), conf).toString());
    }
    Map<String, String> values = new LinkedHashMap<>(given);
    for (Setting<?> setting : workflow.settings()) {
      String path = given.get(setting.key());
      if (setting.isPath() && path != null && !path.equals(Setting.NONE)) {
        values.put(setting.key(), qualify(PathNames.parse(path), conf).toString());
      }
    }
    return new RunRequest(
        workflow, absolute, qualify(output, conf), preset, values, night, doneFlag);
  }

  /** The same with these settings laid over the given ones. */
  public RunRequest with(Map<String, String> more) {
    Map<String, String> all = new LinkedHashMap<>(given);
    all.putAll(more);
    return new RunRequest(workflow, inputs, output, preset, all, night, doneFlag);
  }

  /** The same with the output folder's window and retention, unless others are given. */
  public RunRequest continuing(Configuration conf) throws IOException {
    Map<String, String> kept = new Continuity(new ResultStore(conf, output).notes()).settings();
    return new RunRequest(workflow, inputs, output, preset, kept, night, doneFlag).with(given);
  }

  /** The same for a night, or for a batch if there is none. */
  public RunRequest on(@Nullable LocalDate day) {
    return new RunRequest(workflow, inputs, output, preset, given, day, doneFlag);
  }

  private static Path qualify(Path path, Configuration conf) throws IOException {
    return path.getFileSystem(conf).makeQualified(path);
  }

  /** Lists the input now. Only a night can have none. */
  public List<FileStatus> files(Configuration conf) throws IOException {
    return night == null
        ? InputFiles.list(conf, inputs)
        : DailyInput.of(inputs, doneFlag)
            .files(conf, night, NightlySettings.WINDOW.from(continuing(conf).settings(false)));
  }
}
