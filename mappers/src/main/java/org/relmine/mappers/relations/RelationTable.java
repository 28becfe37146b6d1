package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Settlement;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** The side tables of relations and, once they are known, of settled facts. */
public final class RelationTable {
  public static final String RELATIONS = "relmine.table.relations";
  public static final String SETTLEMENTS = "relmine.table.settlements";

  private RelationTable() {}

  static RelationIndex load(Configuration conf) throws IOException {
    RelationIndex index = new RelationIndex();
    AvroFolders.forEach(
        conf, SideTables.folder(conf, RELATIONS), RelationPattern.class, index::add);
    if (conf.get(SETTLEMENTS) != null) {
      AvroFolders.forEach(conf, SideTables.folder(conf, SETTLEMENTS), Settlement.class, index::add);
    }
    return index;
  }
}
