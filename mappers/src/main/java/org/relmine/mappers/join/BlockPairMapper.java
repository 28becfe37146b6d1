package org.relmine.mappers.join;

import static org.relmine.core.settings.JoinSettings.THRESHOLD;
import static org.relmine.core.settings.RunSettings.SEED;

import java.io.IOException;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.AuditSample;
import org.relmine.core.join.Block;
import org.relmine.core.join.BlockJoin;
import org.relmine.core.join.JoinCount;
import org.relmine.core.join.Match;
import org.relmine.core.join.Screen;
import org.relmine.mappers.io.AvroFolders;

/** Joins the two block files that a line names, and audits the screen on them. */
public abstract class BlockPairMapper
    extends Mapper<LongWritable, Text, IntWritable, AvroValue<Neighbours>> {
  public static final String BLOCKS = "relmine.join.task.blocks";
  public static final String SCREEN_WIDTH = "relmine.join.task.screen-width";
  public static final String SCREEN_CUTOFF = "relmine.join.task.screen-cutoff";
  public static final String AUDIT_SHARE = "relmine.join.task.audit-share";

  abstract void found(Match match, Context context) throws IOException, InterruptedException;

  @Override
  protected final void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    String[] files = line.toString().split("\t", 2);
    Block right = read(conf, files[1], true);
    Block left = files[0].equals(files[1]) ? right : read(conf, files[0], false);
    double threshold = THRESHOLD.from(conf::get);
    Screen screen =
        new Screen(
            Integer.parseInt(conf.get(SCREEN_WIDTH)), Double.parseDouble(conf.get(SCREEN_CUTOFF)));
    AuditSample sample = new AuditSample(conf.getDouble(AUDIT_SHARE, 0), SEED.from(conf::get));
    long pairs =
        new BlockJoin(left, pattern -> true, right, screen, threshold, context::progress)
            .run(
                match -> {
                  found(match, context);
                  if (sample.contains(match.first())) {
                    context.getCounter(JoinCount.AUDITED_PAIRS_FOUND).increment(1);
                  }
                });
    context.getCounter(JoinCount.PAIRS).increment(pairs);
    Screen exact = Screen.exact(Integer.parseInt(conf.get(RotateMapper.DIMENSIONS)), threshold);
    long audited =
        new BlockJoin(left, sample::contains, right, exact, threshold, context::progress)
            .run(match -> {});
    context.getCounter(JoinCount.AUDITED_PAIRS).increment(audited);
  }

  final void write(Neighbours list, Context context) throws IOException, InterruptedException {
    context.write(new IntWritable(list.getPattern()), new AvroValue<>(list));
  }

  private static Block read(Configuration conf, String file, boolean withInverses)
      throws IOException {
    Block block = new Block();
    try (DataFileStream<PatternVector> records =
        AvroFolders.open(conf, new Path(conf.getRaw(BLOCKS), file), PatternVector.class)) {
      PatternVector reused = new PatternVector();
      while (records.hasNext()) {
        block.add(records.next(reused), withInverses);
      }
    }
    return block;
  }
}
