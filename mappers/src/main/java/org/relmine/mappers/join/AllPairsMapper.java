package org.relmine.mappers.join;

import java.io.IOException;
import java.util.List;
import org.relmine.avro.Neighbours;
import org.relmine.core.join.Match;

/** Emits every match at once, under its smaller id only. */
public final class AllPairsMapper extends BlockPairMapper {
  @Override
  void found(Match match, Context context) throws IOException, InterruptedException {
    write(new Neighbours(match.first(), List.of(match.neighbourOf(match.first()))), context);
  }
}
