package org.relmine.mappers.extract;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.extract.Model;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.mappers.relations.RelationTable;
import org.relmine.mappers.tagger.TaggerTables;

/** The side tables of a finished result that is applied to new text. */
public final class ModelTables {
  private ModelTables() {}

  /** The configuration holds the result's settings, and names its tables. */
  public static Model load(Configuration conf) throws IOException {
    return new Model(
        TaggerTables.nounRuns(conf),
        JoinedBigrams.load(conf),
        RelationTable.load(conf),
        RelationTable.entityFilter(conf),
        conf::getRaw);
  }
}
