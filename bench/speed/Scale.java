import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.PatternRow;
import org.relmine.avro.RelationPattern;
import org.relmine.core.vector.MatrixCount;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.svd.SvdStage;

/**
 * The paper's Table 1, and the SVD at its size, on an enlarged result.
 *
 * <p>Arguments: RESULT WORK PATTERNS exact-pmi|approx-pmi|svd-default|svd-exact|blas|mahout|fvecs.
 * The last only writes the vectors, to the file WORK.
 */
final class Scale {
  private static final int PAPER_TOP = 5120;
  private static final int PAPER_ROW_LENGTH = 100;

  public static void main(String[] args) throws IOException {
    Result real = Real.open(args[0]);
    Enlarged large = new Enlarged(real, Integer.parseInt(args[2]));
    if (args[3].equals("fvecs")) {
      large.writeFvecs(args[1]);
      return;
    }
    System.out.printf(Locale.ROOT, "%s, %,d patterns%n", args[3], large.size());
    Path work = new Path(args[1], args[3] + "-" + args[2]);
    switch (args[3]) {
      case "exact-pmi", "approx-pmi" ->
          Real.run(
              List.of(
                  Given.matrix(
                      large.rows(1, args[3].equals("exact-pmi") ? Integer.MAX_VALUE : PAPER_TOP),
                      Enlarged.COLUMNS),
                  new JoinStage()),
              work,
              Map.of("join.vectors", "sparse"));
      case "svd-exact" -> Real.run(List.of(large.vectors(), new JoinStage()), work, Map.of());
      case "svd-default" -> joinAndGroup(large, work);

      default -> factor(large, args[3], work);
    }
    work.getFileSystem(real.conf()).delete(work, true);
  }

  private static void joinAndGroup(Enlarged large, Path work) throws IOException {
    List<Stage> stages = new ArrayList<>(large.corpus());
    stages.addAll(List.of(large.vectors(), new JoinStage(), new RelationsStage(null)));
    Map<Integer, Integer> sizes = new HashMap<>();
    for (RelationPattern member :
        Real.run(stages, work, Map.of("join.recall", "0.999")).readAll(RelationsStage.RELATIONS)) {
      sizes.merge(member.getRelation(), 1, Integer::sum);
    }
    System.out.printf(
        Locale.ROOT, "  The largest relation has %,d patterns%n", Collections.max(sizes.values()));
  }

  private static void factor(Enlarged large, String engine, Path work) throws IOException {
    Manifest matrix = large.real().manifest(PmiStage.NAME);
    double length = (double) matrix.count(MatrixCount.NON_ZEROS) / matrix.count(MatrixCount.ROWS);
    long[] nonZeros = {0};
    Stream<PatternRow> rows =
        large
            .rows((int) Math.ceil(PAPER_ROW_LENGTH / length), Integer.MAX_VALUE)
            .peek(row -> nonZeros[0] += row.getColumns().size());
    Real.run(
        List.of(Given.matrix(rows, Enlarged.COLUMNS), new SvdStage()),
        work,
        Map.of("svd.engine", engine));
    System.out.printf(Locale.ROOT, "  %,d columns, %,d non-zeros%n", Enlarged.COLUMNS, nonZeros[0]);
  }
}
