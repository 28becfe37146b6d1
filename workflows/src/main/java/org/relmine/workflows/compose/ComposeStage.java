package org.relmine.workflows.compose;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.avro.file.DataFileWriter;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.core.InputException;
import org.relmine.core.compose.Composer;
import org.relmine.core.compose.CosineSample;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.MatrixCount;
import org.relmine.core.words.WordCount;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.Heap;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;
import org.relmine.workflows.words.WordsStage;

/** Turns each pattern's sparse row into a dense vector, as a weighted sum of word vectors. */
public final class ComposeStage extends DeclaredStage {
  public static final String NAME = "compose";
  public static final Table<PatternVector> VECTORS =
      new Table<>(NAME, "vectors", PatternVector.class);

  public ComposeStage() {
    super(
        NAME,
        List.of(CountStage.NAME, PmiStage.NAME, WordsStage.NAME),
        List.of(VECTORS),
        List.of(RunSettings.SEED));
  }

  @Override
  public boolean isNeeded(Setting.Source settings) {
    return JoinSettings.VECTORS.from(settings) == JoinSettings.VectorKind.WORDS;
  }

  @Override
  public void run(StageContext context) throws IOException {
    Result inputs = context.inputs();
    Manifest words = inputs.manifest(WordsStage.NAME);
    int half = (int) words.count(WordCount.WORD_DIMENSIONS);
    Heap.require(
        words.count(WordCount.ENTITIES) * (Float.BYTES * half + 40.0),
        "the table of word vectors",
        "or lower entities.max");
    Composer composer = new Composer(half, CountSettings.INVERSES.from(inputs));
    inputs.forEach(WordsStage.VECTORS, composer::add);
    inputs.forEach(CountStage.FEATURES, composer::add);
    int rows = (int) inputs.manifest(PmiStage.NAME).count(MatrixCount.ROWS);
    CosineSample sample = new CosineSample(rows, context.get(RunSettings.SEED));
    try (DataFileWriter<PatternVector> out = context.create(VECTORS)) {
      inputs.merge(
          PmiStage.ROWS,
          Comparator.comparingInt(PatternRow::getPattern),
          row -> {
            Optional<PatternVector> vector = composer.compose(row);
            if (vector.isPresent()) {
              out.append(vector.get());
              sample.offer(vector.get());
              context.add(SvdCount.VECTORS, 1);
            }
            context.advance("sum", Math.min(1, (double) row.getPattern() / rows));
          });
    }
    if (context.count(SvdCount.VECTORS) == 0) {
      throw new InputException(
          "no pattern has an entity with a word vector",
          "lower words.min-count, or give another words.file");
    }
    context.add(SvdCount.DIMENSIONS, 2L * half);
    context.add(WordCount.NEAR_HUNDREDTHS, sample.nearHundredths());
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d pattern vectors of %,d dimensions",
        manifest.count(SvdCount.VECTORS), manifest.count(SvdCount.DIMENSIONS));
  }
}
