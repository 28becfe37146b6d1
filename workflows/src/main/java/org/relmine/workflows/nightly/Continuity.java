package org.relmine.workflows.nightly;

import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.relmine.core.settings.NightlySettings;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.store.Notes;

/** What a nightly output folder remembers from night to night, whoever starts the next one. */
public record Continuity(Notes notes) {
  private static final String HIGHEST_ID = "highest-relation-id";
  private static final String ACCEPTED = "accepted-";

  /** The last window and retention, so that leaving them out of a command removes no results. */
  public Map<String, String> settings() throws IOException {
    Map<String, String> settings = new HashMap<>();
    for (Setting<?> setting : NightlySettings.REMEMBERED) {
      notes.read(setting.key()).ifPresent(value -> settings.put(setting.key(), value.strip()));
    }
    return settings;
  }

  /** Outlives the results that used it, so that no id is given out twice. */
  public int highestId() throws IOException {
    return Integer.parseInt(notes.read(HIGHEST_ID).orElse("0").strip());
  }

  /** Lets the night be published however few facts it has. */
  public void accept(LocalDate night) throws IOException {
    notes.write(ACCEPTED + night, "");
  }

  public boolean isAccepted(LocalDate night) throws IOException {
    return notes.read(ACCEPTED + night).isPresent();
  }

  public void keep(Setting.Source settings, int highestId) throws IOException {
    for (Setting<?> setting : NightlySettings.REMEMBERED) {
      notes.write(setting.key(), setting.text(settings));
    }
    notes.write(HIGHEST_ID, Integer.toString(Math.max(highestId, highestId())));
  }
}
