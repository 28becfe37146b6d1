package org.relmine.mappers.join;

import static org.relmine.core.settings.JoinSettings.THRESHOLD;
import static org.relmine.core.settings.RunSettings.SEED;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.AuditSample;
import org.relmine.core.join.Block;
import org.relmine.core.join.BlockJoin;
import org.relmine.core.join.JoinCount;
import org.relmine.core.join.Match;
import org.relmine.core.join.Screen;
import org.relmine.core.join.SparseJoin;
import org.relmine.core.join.SparseUnit;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.settings.SvdSettings;
import org.relmine.mappers.io.AvroFolders;

/** Joins the two block files that a line names, and audits any screen on them. */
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
    String[] files = line.toString().split("\t", 2);
    if (JoinSettings.VECTORS.from(context.getConfiguration()::get)
        == JoinSettings.VectorKind.SPARSE) {
      joinSparse(files, context);
    } else {
      joinDense(files, context);
    }
  }

  private void joinSparse(String[] files, Context context)
      throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    boolean weigh = SvdSettings.WEIGH.from(conf::get);
    List<SparseUnit> right = new ArrayList<>();
    try (DataFileStream<PatternRow> rows = open(conf, files[1], PatternRow.class)) {
      rows.forEach(row -> right.addAll(SparseUnit.of(row, weigh)));
    }
    SparseJoin index = new SparseJoin(right, THRESHOLD.from(conf::get));
    try (DataFileStream<PatternRow> left = open(conf, files[0], PatternRow.class)) {
      for (PatternRow row : left) {
        List<Match> matches = index.matches(SparseUnit.of(row, weigh).get(0));
        for (Match match : matches) {
          found(match, context);
        }
        context.getCounter(JoinCount.PAIRS).increment(matches.size());
        context.progress();
      }
    }
    context.getCounter(JoinCount.POSTINGS_READ).increment(index.postingsRead());
  }

  private void joinDense(String[] files, Context context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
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
    try (DataFileStream<PatternVector> records = open(conf, file, PatternVector.class)) {
      PatternVector reused = new PatternVector();
      while (records.hasNext()) {
        block.add(records.next(reused), withInverses);
      }
    }
    return block;
  }

  private static <T> DataFileStream<T> open(Configuration conf, String file, Class<T> type)
      throws IOException {
    return AvroFolders.open(conf, new Path(conf.getRaw(BLOCKS), file), type);
  }
}
