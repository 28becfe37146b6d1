package org.relmine.mappers.extract;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.extract.Model;
import org.relmine.core.settings.Setting;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.mappers.relations.RelationTable;

/** The side tables of a finished result that is applied to new text. */
public final class ModelTables {
  private ModelTables() {}

  /** The configuration names the tables, as {@link RelationTable} and {@link JoinedBigrams} ask. */
  public static Model load(Configuration conf, Setting.Source settings) throws IOException {
    return new Model(
        JoinedBigrams.load(conf),
        RelationTable.load(conf),
        RelationTable.entityFilter(conf),
        settings);
  }
}
