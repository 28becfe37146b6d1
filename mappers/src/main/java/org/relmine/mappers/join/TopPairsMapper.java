package org.relmine.mappers.join;

import static org.relmine.core.settings.JoinSettings.TOP;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.IOException;
import org.relmine.core.join.Match;
import org.relmine.core.join.TopNeighbours;

/** Lists a match under both its patterns, and emits only the best of each in a pair of blocks. */
public final class TopPairsMapper extends BlockPairMapper {
  private final Int2ObjectMap<TopNeighbours> best = new Int2ObjectOpenHashMap<>();
  private int top;

  @Override
  protected void setup(Context context) {
    top = TOP.from(context.getConfiguration()::get);
  }

  @Override
  void found(Match match, Context context) {
    offer(match.first(), match);
    offer(match.second(), match);
  }

  private void offer(int pattern, Match match) {
    best.computeIfAbsent(pattern, unused -> new TopNeighbours(top))
        .offer(match.neighbourOf(pattern));
  }

  @Override
  void flush(Context context) throws IOException, InterruptedException {
    for (Int2ObjectMap.Entry<TopNeighbours> entry : best.int2ObjectEntrySet()) {
      write(entry.getValue().of(entry.getIntKey()), context);
    }
    best.clear();
  }
}
