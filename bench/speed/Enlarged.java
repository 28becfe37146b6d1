import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.avro.Phrasing;
import org.relmine.core.join.Rotation;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.text.ParseCount;
import org.relmine.core.vector.Fvecs;
import org.relmine.core.vector.MatrixCount;
import org.relmine.core.vector.Vectors;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;
import org.relmine.workflows.svd.SvdStage;

/**
 * Any number of patterns, as interleaved copies of a result's. Within a copy all cosines are the
 * real ones, so a pattern keeps its neighbours. Between copies they are chance.
 */
record Enlarged(Result real, int size) {
  /** The paper's number of entity pairs. */
  static final int COLUMNS = 1_100_000;

  private interface Copier<T> {
    T copy(T original, int copy, int id);
  }

  private <T> Stream<T> copies(List<T> originals, Copier<T> copier) {
    int copies = (size - 1) / originals.size() + 1;
    int each = (size - 1) / copies + 1;
    return IntStream.range(0, size)
        .mapToObj(
            id ->
                copier.copy(
                    originals.get((int) ((long) (id / copies) * originals.size() / each)),
                    id % copies,
                    id));
  }

  private int dimensions() {
    return (int) real.manifest("svd").count(SvdCount.DIMENSIONS);
  }

  /** Each copy is turned by a rotation of its own. */
  private Stream<PatternVector> turned() throws IOException {
    Map<Integer, Rotation> rotations = new HashMap<>();
    return copies(
        real.readAll(SvdStage.VECTORS),
        (vector, copy, id) ->
            Vectors.record(
                id,
                List.of(
                    rotations
                        .computeIfAbsent(copy, any -> new Rotation(dimensions(), -1 - copy))
                        .unit(Vectors.decode(vector.getValues())))));
  }

  Given vectors() throws IOException {
    return Given.of(
        SvdStage.VECTORS,
        turned(),
        SvdCount.VECTORS,
        context -> context.add(SvdCount.DIMENSIONS, dimensions()));
  }

  void writeFvecs(String file) throws IOException {
    try (OutputStream out = new BufferedOutputStream(new FileOutputStream(file))) {
      for (PatternVector vector : (Iterable<PatternVector>) turned()::iterator) {
        Fvecs.write(Vectors.decode(vector.getValues()), out);
      }
    }
  }

  /**
   * Each copy moves a column to another of about the same frequency, so that the skew stays and the
   * posting lists grow.
   *
   * @param repeats how many such versions make up one row
   * @param top the most weights that a row keeps
   */
  Stream<PatternRow> rows(int repeats, int top) throws IOException {
    List<PatternRow> rows = real.readAll(PmiStage.ROWS);
    rows.sort(Comparator.comparingInt(PatternRow::getPattern));
    double stretch = (double) COLUMNS / real.manifest(PmiStage.NAME).count(MatrixCount.COLUMNS);
    return copies(
        rows,
        (row, copy, id) -> {
          Map<Integer, Float> weights = new LinkedHashMap<>();
          for (int i = 0; i < row.getColumns().size() * repeats && weights.size() < top; i++) {
            int column = row.getColumns().get(i / repeats);
            int band = Integer.highestOneBit((int) (column * stretch) + 1);
            long seed = ((long) copy * repeats + i % repeats) << 32 | column;
            weights.put(
                new SplittableRandom(seed).nextInt(band - 1, Math.min(2 * band - 1, COLUMNS)),
                row.getWeights().get(i / repeats));
          }
          return new PatternRow(
              id,
              List.copyOf(weights.keySet()),
              List.copyOf(weights.values()),
              List.of(),
              row.getMentions(),
              row.getFullLength());
        });
  }

  /** What the relations stage reads besides the join. The real mentions are of the first copy. */
  List<Stage> corpus() throws IOException {
    List<Pattern> all = real.readAll(PatternsStage.PATTERNS);
    List<Pattern> withVectors = new ArrayList<>();
    real.forEach(SvdStage.VECTORS, vector -> withVectors.add(all.get(vector.getPattern())));
    Stream<Pattern> patterns =
        copies(
            withVectors,
            (pattern, copy, id) ->
                new Pattern(
                    pattern.getCount(),
                    Phrasing.newBuilder(pattern.getPhrasing())
                        .setKey(pattern.getPhrasing().getKey() + " ".repeat(copy))
                        .build(),
                    id));
    return List.of(
        new Given(
            ParseStage.NAME,
            List.of(),
            context ->
                context.add(
                    ParseCount.SENTENCES,
                    real.manifest(ParseStage.NAME).count(ParseCount.SENTENCES))),
        new Given(EntitiesStage.NAME, List.of(), context -> copy(EntitiesStage.ENTITIES, context)),
        new Given(PairsStage.NAME, List.of(), context -> copy(PairsStage.PAIRS, context)),
        Given.of(
            PatternsStage.PATTERNS,
            patterns,
            RankReducer.Count.KEPT,
            context -> copy(PatternsStage.DISTINCT, context)));
  }

  private void copy(Table<?> table, StageContext context) throws IOException {
    var to = context.output(table);
    FileUtil.copy(
        real.root().getFileSystem(real.conf()),
        real.folder(table),
        to.getFileSystem(context.conf()),
        to,
        false,
        context.conf());
  }
}
