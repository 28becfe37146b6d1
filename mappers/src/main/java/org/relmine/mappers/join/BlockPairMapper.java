package org.relmine.mappers.join;

import static org.relmine.core.settings.JoinSettings.THRESHOLD;
import static org.relmine.core.settings.RunSettings.SEED;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternRow;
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
import org.relmine.mappers.io.SideTables;

/** Joins the two blocks that each line numbers, and audits any screen on them. */
public abstract class BlockPairMapper
    extends Mapper<LongWritable, Text, IntWritable, AvroValue<Neighbours>> {
  public static final String BLOCKS = "relmine.join.task.blocks";
  public static final String SCREEN_WIDTH = "relmine.join.task.screen-width";
  public static final String SCREEN_CUTOFF = "relmine.join.task.screen-cutoff";
  public static final String SCREEN_SLACK = "relmine.join.task.screen-slack";
  public static final String AUDIT_SHARE = "relmine.join.task.audit-share";

  /** Consecutive lines mostly share it, and it stays loaded while it is held. */
  @SuppressWarnings("UnusedVariable")
  private @Nullable Block lastRight;

  /** The folder of a sparse block. */
  public static Path folder(Path blocks, int block) {
    return new Path(blocks, Integer.toString(block));
  }

  abstract void found(Match match, Context context) throws IOException, InterruptedException;

  /** Follows each pair of blocks. */
  abstract void flush(Context context) throws IOException, InterruptedException;

  @Override
  protected final void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    int[] blocks =
        Arrays.stream(line.toString().split("\t", 2)).mapToInt(Integer::parseInt).toArray();
    if (JoinSettings.VECTORS.from(context.getConfiguration()::get)
        == JoinSettings.VectorKind.SPARSE) {
      joinSparse(blocks, context);
    } else {
      joinDense(blocks, context);
    }
    flush(context);
  }

  private void joinSparse(int[] blocks, Context context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    boolean weigh = SvdSettings.WEIGH.from(conf::get);
    List<SparseUnit> right = new ArrayList<>();
    AvroFolders.forEach(
        conf,
        path(conf, blocks[1]),
        PatternRow.class,
        row -> right.addAll(SparseUnit.of(row, weigh)));
    SparseJoin index = new SparseJoin(right, THRESHOLD.from(conf::get));
    for (FileStatus file : AvroFolders.files(conf, path(conf, blocks[0]))) {
      try (DataFileStream<PatternRow> left =
          AvroFolders.open(conf, file.getPath(), PatternRow.class)) {
        for (PatternRow row : left) {
          List<Match> matches = index.matches(SparseUnit.of(row, weigh).get(0));
          for (Match match : matches) {
            found(match, context);
          }
          context.getCounter(JoinCount.PAIRS).increment(matches.size());
          context.progress();
        }
      }
    }
    context.getCounter(JoinCount.POSTINGS_READ).increment(index.postingsRead());
  }

  private void joinDense(int[] blocks, Context context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    Block left = read(context, blocks[0]);
    Block right = read(context, blocks[1]);
    lastRight = right;
    double threshold = THRESHOLD.from(conf::get);
    Screen screen =
        new Screen(
            Integer.parseInt(conf.get(SCREEN_WIDTH)),
            Double.parseDouble(conf.get(SCREEN_CUTOFF)),
            conf.getDouble(SCREEN_SLACK, 1));
    AuditSample sample = new AuditSample(conf.getDouble(AUDIT_SHARE, 0), SEED.from(conf::get));
    long pairs =
        new BlockJoin(left, right, screen, threshold, context::progress)
            .run(
                match -> {
                  found(match, context);
                  if (sample.contains(match.second())) {
                    context.getCounter(JoinCount.AUDITED_PAIRS_FOUND).increment(1);
                  }
                });
    context.getCounter(JoinCount.PAIRS).increment(pairs);
    Screen exact = Screen.exact(VectorFile.from(conf).dimensions(), threshold);
    long audited =
        new BlockJoin(left, right.only(sample::contains), exact, threshold, context::progress)
            .run(match -> {});
    context.getCounter(JoinCount.AUDITED_PAIRS).increment(audited);
  }

  final void write(Neighbours list, Context context) throws IOException, InterruptedException {
    context.write(new IntWritable(list.getPattern()), new AvroValue<>(list));
  }

  private static Block read(Context context, int block) throws IOException {
    VectorFile file = VectorFile.from(context.getConfiguration());
    return SideTables.shared(
        Block.class,
        "block " + block + " of " + file.path() + " for " + context.getJobID(),
        () -> file.read(context.getConfiguration(), block));
  }

  private static Path path(Configuration conf, int block) {
    return folder(SideTables.folder(conf, BLOCKS), block);
  }
}
