package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.TaggerModel;
import org.relmine.core.InputException;
import org.relmine.core.parse.Language;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Tagger;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;

/** A trained tagger in its folder. */
public record TaggerFolder(Result result, TaggerModel model) {
  /** The one that a setting names. */
  public static TaggerFolder open(Configuration conf, Setting<Optional<String>> setting)
      throws IOException {
    String folder =
        setting
            .from(conf::getRaw)
            .orElseThrow(() -> new InputException("no tagger is named", "set " + setting.key()));
    return open(new ResultStore(conf, PathNames.parse(folder)));
  }

  public static TaggerFolder open(ResultStore store) throws IOException {
    if (store.publications().isEmpty() || !store.publications().latest().has(TrainStage.NAME)) {
      throw new InputException(
          store.name() + " holds no tagger",
          "give the folder that 'relmine tagger train' wrote as --model");
    }
    return of(store.publications().latest());
  }

  static TaggerFolder of(Result result) throws IOException {
    return new TaggerFolder(result, Tagger.checked(result.first(TrainStage.MODEL).orElseThrow()));
  }

  /** Changes whenever the tagger does. */
  public String identity() {
    return result.manifest(TrainStage.NAME).fingerprint();
  }

  public Language language() {
    return TaggerSettings.LANGUAGE.from(model.getSettings()::get);
  }

  /** Makes every job of a run take its entities from this tagger. */
  public void supplyEntities(Configuration run) {
    requireLanguage(run);
    giveTo(run);
  }

  public void requireLanguage(Configuration run) {
    if (ParseSettings.LANGUAGE.from(run::get) != language()) {
      String name = language().name().toLowerCase(Locale.ROOT);
      throw new InputException(
          "the tagger is for the language " + name,
          "give --language " + name + ", or another tagger");
    }
  }

  /** Tells a job's tasks where the tagger is. */
  public void giveTo(Configuration job) {
    SideTables.setFolders(job, TaggerTables.MODEL, result.folders(TrainStage.MODEL));
    SideTables.setFolders(job, TaggerTables.RULES, result.folders(TrainStage.RULES));
  }
}
