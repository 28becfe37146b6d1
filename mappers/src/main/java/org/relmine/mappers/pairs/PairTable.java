package org.relmine.mappers.pairs;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.EntityPair;
import org.relmine.core.phrase.PairKeys;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** The side table of frequent pairs, as {@link PairKeys}. */
public final class PairTable {
  public static final String FOLDER = "relmine.table.pairs";

  private PairTable() {}

  public static LongSet load(Configuration conf) throws IOException {
    Path folder = SideTables.folder(conf, FOLDER);
    return SideTables.shared(
        LongSet.class,
        folder,
        () -> {
          LongSet pairs = new LongOpenHashSet();
          AvroFolders.forEach(
              conf,
              folder,
              EntityPair.class,
              p -> pairs.add(PairKeys.of(p.getFirst(), p.getSecond())));
          return pairs;
        });
  }
}
