package org.relmine.workflows.extract;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.extract.Model;
import org.relmine.core.settings.ParseSettings;
import org.relmine.mappers.extract.ModelTables;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.mappers.relations.RelationTable;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.tagger.TaggerFolder;

/** A finished result as a model for new text. */
public final class Models {
  private Models() {}

  public static Model load(Result result) throws IOException {
    Configuration conf = new Configuration(result.conf());
    describe(result, conf);
    return ModelTables.load(conf);
  }

  /** Puts the result's settings, and where its tables are, into the configuration. */
  static void describe(Result result, Configuration conf) throws IOException {
    result.stages().forEach(stage -> stage.settings().forEach(conf::set));
    if (ParseSettings.TAGGER.from(result).isPresent()) {
      TaggerFolder.open(conf, ParseSettings.TAGGER).giveTo(conf);
    }
    SideTables.setFolders(conf, RelationTable.RELATIONS, result.folders(RelationsStage.RELATIONS));
    SideTables.setFolders(conf, JoinedBigrams.FOLDER, result.folders(PhrasesStage.JOINED));
    if (!Curation.rules(result).isEmpty()) {
      SideTables.setFolders(conf, RelationTable.HIDDEN, result.folders(Curation.HIDDEN));
      SideTables.setFolders(conf, RelationTable.RULES, result.folders(Curation.RULES));
    }
  }
}
