import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.mahout.math.RandomAccessSparseVector;
import org.apache.mahout.math.SequentialAccessSparseVector;
import org.apache.mahout.math.Vector;
import org.apache.mahout.math.VectorWritable;
import org.apache.mahout.math.hadoop.stochasticsvd.SSVDSolver;
import org.relmine.avro.PatternRow;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.svd.SvdStage;

/**
 * Times the mahout engine beside SSVDSolver with the defaults of Mahout's command line.
 *
 * <p>Arguments: RESULT WORK ROWS RANK. The rows are evenly spaced ones of the result's matrix.
 */
final class MahoutSvd {
  private static final int BLOCK_HEIGHT = 10_000;
  private static final int OVERSAMPLING = 15;

  public static void main(String[] args) throws IOException {
    List<PatternRow> rows = sample(Real.open(args[0]), Integer.parseInt(args[2]));
    int rank = Integer.parseInt(args[3]);
    int columns =
        1 + rows.stream().mapToInt(row -> Collections.max(row.getColumns())).max().orElseThrow();
    System.out.printf(Locale.ROOT, "%,d x %,d%n", rows.size(), columns);
    Result ours =
        Real.run(
            List.of(Given.matrix(rows.stream(), columns), new SvdStage()),
            new Path(args[1], "ours"),
            Map.of("svd.engine", "mahout", "svd.rank", args[3]));

    Path matrix = new Path(args[1], "matrix");
    // The same short polling and quick file system as ours.
    Configuration conf = ours.conf();
    double squares = write(conf, rows, columns, matrix);
    SSVDSolver solver =
        new SSVDSolver(
            conf,
            new Path[] {matrix},
            new Path(args[1], "theirs"),
            BLOCK_HEIGHT,
            rank,
            OVERSAMPLING,
            1);
    solver.setQ(1);
    double theirs = Real.seconds(solver::run);
    System.out.printf(
        Locale.ROOT,
        "SSVDSolver keeps %.1f%%%n",
        100 * solver.getSingularValues().viewPart(0, rank).getLengthSquared() / squares);
    Real.compare("SSVDSolver", ours.manifest("svd").millis() / 1000.0, theirs);
  }

  /** The columns are numbered anew, so that none is empty. */
  private static List<PatternRow> sample(Result real, int size) throws IOException {
    List<PatternRow> all = real.readAll(PmiStage.ROWS);
    all.sort(Comparator.comparingInt(PatternRow::getPattern));
    List<PatternRow> rows =
        IntStream.range(0, size)
            .mapToObj(i -> all.get((int) ((long) i * all.size() / size)))
            .toList();
    Map<Integer, Integer> columns = new HashMap<>();
    rows.forEach(
        row ->
            row.getColumns()
                .replaceAll(column -> columns.computeIfAbsent(column, any -> columns.size())));
    return rows;
  }

  /** Returns the sum of the squared weights. */
  private static double write(Configuration conf, List<PatternRow> rows, int columns, Path file)
      throws IOException {
    double squares = 0;
    try (Writer out =
        SequenceFile.createWriter(
            conf,
            Writer.file(file),
            Writer.keyClass(IntWritable.class),
            Writer.valueClass(VectorWritable.class))) {
      for (PatternRow row : rows) {
        Vector vector = new RandomAccessSparseVector(columns);
        for (int i = 0; i < row.getColumns().size(); i++) {
          vector.set(row.getColumns().get(i), row.getWeights().get(i));
        }
        out.append(
            new IntWritable(row.getPattern()),
            new VectorWritable(new SequentialAccessSparseVector(vector)));
        squares += vector.getLengthSquared();
      }
    }
    return squares;
  }
}
