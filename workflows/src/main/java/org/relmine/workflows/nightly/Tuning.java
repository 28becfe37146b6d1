package org.relmine.workflows.nightly;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.store.Notes;
import org.relmine.workflows.store.Result;

/**
 * The values that a schedule's first night chose for its {@code auto} settings. Later nights keep
 * them, so that what appears or goes reflects the text and not a moving threshold.
 */
public final class Tuning {
  private static final String NOTE = "tuning.properties";

  private final Notes notes;

  public Tuning(Notes notes) {
    this.notes = notes;
  }

  /** Replaces each {@code auto} that has a kept value. */
  public void applyTo(Configuration conf) throws IOException {
    Properties kept = new Properties();
    kept.load(new StringReader(notes.read(NOTE).orElse("")));
    for (String property : kept.stringPropertyNames()) {
      if (Setting.AUTO.equals(conf.get(property))) {
        conf.set(property, kept.getProperty(property));
      }
    }
  }

  /** Keeps what the stages chose for the settings that were still on {@code auto}. */
  public void keep(List<Stage> stages, Configuration conf, Result result) throws IOException {
    StringBuilder chosen = new StringBuilder();
    for (Stage stage : stages) {
      for (Setting<?> setting : stage.settings()) {
        if (result.has(stage.name()) && setting.text(conf::get).equals(Setting.AUTO)) {
          chosen.append(setting.property()).append('=').append(setting.text(result)).append('\n');
        }
      }
    }
    if (!chosen.isEmpty()) {
      notes.write(NOTE, notes.read(NOTE).orElse("") + chosen);
    }
  }

  /** Lets the next night choose afresh. */
  public void forget() throws IOException {
    notes.remove(NOTE);
  }
}
