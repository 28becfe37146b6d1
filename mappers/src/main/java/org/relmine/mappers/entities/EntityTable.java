package org.relmine.mappers.entities;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.Entity;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.mappers.tagger.TaggerTables;

/** The side table of entities. Finding them takes {@link JoinedBigrams} too. */
public final class EntityTable {
  public static final String FOLDER = "relmine.table.entities";

  private EntityTable() {}

  public static EntityFinder load(Configuration conf) throws IOException {
    Path folder = SideTables.folder(conf, FOLDER);
    return SideTables.shared(
        EntityFinder.class,
        folder,
        () -> {
          var finder = new EntityFinder(JoinedBigrams.load(conf), TaggerTables.nounRuns(conf));
          AvroFolders.forEach(conf, folder, Entity.class, e -> finder.add(e.getText(), e.getId()));
          return finder;
        });
  }
}
