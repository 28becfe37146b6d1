package org.relmine.workflows.extract;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.extract.Model;
import org.relmine.mappers.extract.ModelTables;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.mappers.relations.RelationTable;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/** A finished result as a model for new text. */
public final class Models {
  private Models() {}

  public static Model load(Result result) throws IOException {
    Configuration conf = new Configuration(result.conf());
    nameTables(result, conf);
    return ModelTables.load(conf, result);
  }

  static void nameTables(Result result, Configuration conf) throws IOException {
    SideTables.setFolders(conf, RelationTable.RELATIONS, result.folders(RelationsStage.RELATIONS));
    SideTables.setFolders(conf, JoinedBigrams.FOLDER, result.folders(PhrasesStage.JOINED));
    if (!Curation.rules(result).isEmpty()) {
      SideTables.setFolders(conf, RelationTable.HIDDEN, result.folders(Curation.HIDDEN));
      SideTables.setFolders(conf, RelationTable.RULES, result.folders(Curation.RULES));
    }
  }
}
