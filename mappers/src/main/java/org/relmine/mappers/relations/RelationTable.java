package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.CurationRule;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Settlement;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.curate.EntityFilter;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** The side tables of relations and, once they are known, of settled facts. */
public final class RelationTable {
  public static final String RELATIONS = "relmine.table.relations";
  public static final String SETTLEMENTS = "relmine.table.settlements";

  public static final String HIDDEN = "relmine.table.hidden";
  public static final String RULES = "relmine.table.curation";

  private RelationTable() {}

  public static RelationIndex load(Configuration conf) throws IOException {
    RelationIndex index = new RelationIndex();
    AvroFolders.forEach(
        conf, SideTables.folder(conf, RELATIONS), RelationPattern.class, index::add);
    if (conf.get(SETTLEMENTS) != null) {
      AvroFolders.forEach(conf, SideTables.folder(conf, SETTLEMENTS), Settlement.class, index::add);
    }
    for (Path folder : SideTables.folders(conf, HIDDEN)) {
      AvroFolders.forEach(conf, folder, RelationPattern.class, index::add);
    }
    return index;
  }

  public static EntityFilter entityFilter(Configuration conf) throws IOException {
    EntityFilter filter = new EntityFilter();
    for (Path folder : SideTables.folders(conf, RULES)) {
      AvroFolders.forEach(conf, folder, CurationRule.class, filter::add);
    }
    return filter;
  }
}
