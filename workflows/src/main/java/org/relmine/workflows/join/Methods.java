package org.relmine.workflows.join;

import java.util.Optional;
import org.relmine.avro.PatternVector;
import org.relmine.core.settings.CutOffs;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.words.WordCount;
import org.relmine.workflows.compose.ComposeStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;
import org.relmine.workflows.svd.SvdStage;

/** What depends on the kind of vector that the join compares. */
public final class Methods {
  private Methods() {}

  /** The table of dense vectors, or nothing if the sparse rows are compared as they are. */
  public static Optional<Table<PatternVector>> denseVectors(Setting.Source settings) {
    return switch (JoinSettings.VECTORS.from(settings)) {
      case SVD -> Optional.of(SvdStage.VECTORS);
      case WORDS -> Optional.of(ComposeStage.VECTORS);
      case SPARSE -> Optional.empty();
    };
  }

  /** What {@code join.threshold=auto} chooses. */
  static double joinThreshold(StageContext context) {
    Result inputs = context.inputs();
    return switch (context.get(JoinSettings.VECTORS)) {
      case SVD -> CutOffs.join(inputs.manifest(SvdStage.VECTORS.stage()).count(SvdCount.VECTORS));
      case WORDS -> inputs.manifest(ComposeStage.NAME).count(WordCount.NEAR_HUNDREDTHS) / 100.0;
      case SPARSE -> CutOffs.SPARSE_JOIN;
    };
  }

  /** What {@code relations.threshold=auto} chooses after the join among these stages. */
  public static double relationsThreshold(Result joined, long patterns) {
    return switch (JoinSettings.VECTORS.from(joined)) {
      case SVD -> CutOffs.relations(patterns);
      case WORDS -> CutOffs.wordRelations(JoinSettings.THRESHOLD.from(joined));
      case SPARSE -> CutOffs.SPARSE_RELATIONS;
    };
  }
}
