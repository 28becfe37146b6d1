package org.relmine.workflows.svd;

import static org.relmine.core.settings.RunSettings.SEED;
import static org.relmine.core.settings.SvdSettings.ENGINE;
import static org.relmine.core.settings.SvdSettings.POWER_ITERATIONS;
import static org.relmine.core.settings.SvdSettings.RANK;
import static org.relmine.workflows.pmi.PmiStage.ROWS;

import java.io.IOException;
import java.util.List;
import org.apache.avro.file.DataFileWriter;
import org.relmine.avro.PatternVector;
import org.relmine.avro.SingularValue;
import org.relmine.core.InputException;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.SvdSettings;
import org.relmine.core.svd.MatrixShape;
import org.relmine.core.svd.RandomizedSvd;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.svd.VectorWeights;
import org.relmine.core.vector.MatrixCount;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Turns each pattern's sparse row into a dense vector: its row of U times Sigma, uncentred. */
public final class SvdStage extends DeclaredStage {
  public static final Table<PatternVector> VECTORS =
      new Table<>("svd", "vectors", PatternVector.class);
  public static final Table<SingularValue> SPECTRUM =
      new Table<>("svd", "spectrum", SingularValue.class);

  public SvdStage() {
    super(
        VECTORS.stage(),
        List.of(ROWS.stage()),
        List.of(VECTORS, SPECTRUM),
        List.of(ENGINE, RANK, POWER_ITERATIONS, SvdSettings.WEIGH, SEED));
  }

  @Override
  public boolean isNeeded(Setting.Source settings) {
    return JoinSettings.VECTORS.from(settings) == JoinSettings.VectorKind.SVD;
  }

  @Override
  public void run(StageContext context) throws IOException {
    long columns = context.inputs().manifest(ROWS.stage()).count(MatrixCount.COLUMNS);
    MatrixShape shape = new MatrixShape(Math.toIntExact(columns));
    VectorWeights weights = new VectorWeights();
    context
        .inputs()
        .forEach(
            ROWS,
            row -> {
              shape.add(row);
              weights.add(row);
            });
    if (shape.squaredNorm() == 0) {
      throw new InputException("no pattern has any weight to compare", "give a larger corpus");
    }
    int shorterSide = Math.min(shape.rows(), shape.columns());

    int rank = Math.min(context.get(RANK), shorterSide);
    if (context.get(ENGINE) == SvdSettings.Engine.BLAS && !RandomizedSvd.isAvailable()) {
      context.conf().set(ENGINE.property(), "mahout");
    }
    SvdEngine engine =
        switch (context.get(ENGINE)) {
          case BLAS -> new BlasEngine();
          case MAHOUT -> new MahoutEngine();
        };
    boolean weigh = context.get(SvdSettings.WEIGH);
    double[] singularValues;
    try (DataFileWriter<PatternVector> vectors = context.create(VECTORS)) {
      singularValues =
          engine.factor(
              context,
              shape,
              rank,
              vector -> vectors.append(weigh ? weights.weigh(vector) : vector));
    }
    context.add(SvdCount.KEPT_MILLIONTHS, Math.round(1e6 * shape.checkedShare(singularValues)));
    context.add(SvdCount.VECTORS, shape.patterns());
    context.add(SvdCount.DIMENSIONS, rank);
    try (DataFileWriter<SingularValue> spectrum = context.create(SPECTRUM)) {
      for (int coordinate = 0; coordinate < rank; coordinate++) {
        spectrum.append(new SingularValue(coordinate, singularValues[coordinate]));
      }
    }
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d vectors of rank %,d keep %.1f%% of the squared weight (%s engine)",
        manifest.count(SvdCount.VECTORS),
        manifest.count(SvdCount.DIMENSIONS),
        manifest.count(SvdCount.KEPT_MILLIONTHS) / 1e4,
        ENGINE.text(manifest.settings()::get));
  }
}
