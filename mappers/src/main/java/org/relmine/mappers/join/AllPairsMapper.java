package org.relmine.mappers.join;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.core.join.Match;

/** Emits every match, under its smaller id only. */
public final class AllPairsMapper extends BlockPairMapper {
  private static final int MOST_HELD = 1 << 16;

  private final Int2ObjectMap<List<Neighbour>> lists = new Int2ObjectOpenHashMap<>();
  private int held;

  @Override
  void found(Match match, Context context) throws IOException, InterruptedException {
    lists
        .computeIfAbsent(match.first(), unused -> new ArrayList<>())
        .add(match.neighbourOf(match.first()));
    if (++held == MOST_HELD) {
      flush(context);
    }
  }

  @Override
  void flush(Context context) throws IOException, InterruptedException {
    for (Int2ObjectMap.Entry<List<Neighbour>> list : lists.int2ObjectEntrySet()) {
      write(new Neighbours(list.getIntKey(), list.getValue()), context);
    }
    lists.clear();
    held = 0;
  }
}
