package org.relmine.workflows.graph;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.relmine.core.InputException;
import org.relmine.core.settings.Setting;
import org.relmine.mappers.table.RankMapper;
import org.relmine.reducers.table.Frequency;
import org.relmine.reducers.table.RankReducer;

/** The job that turns counted records into a capped table whose ids are ranks. */
public final class Ranking {
  private Ranking() {}

  /** The job, which lacks only its output. */
  public static JobBuilder of(
      StageContext context, String name, Class<?> type, Path counted, Setting<Integer> cap)
      throws IOException {
    return context
        .job(name)
        .read(type, counted)
        .with(RankReducer.CAP, context.get(cap))
        .map(RankMapper.class)
        .shuffle(type, NullWritable.class)
        .reduceInOne(RankReducer.class);
  }

  /** Stops the run if the cut-off left nothing to rank. */
  public static void requireSome(StageContext context, String item, Setting<Integer> cutOff) {
    if (context.count(RankReducer.Count.KEPT) > 0) {
      return;
    }
    if (context.count(Frequency.Count.TOO_RARE) == 0) {
      throw new InputException(
          "the corpus is too small: it holds no " + item, "give more English text");
    }
    throw new InputException(
        "the corpus is too small: no " + item + " occurs " + context.get(cutOff) + " times",
        "give more text, or lower " + cutOff.key());
  }
}
