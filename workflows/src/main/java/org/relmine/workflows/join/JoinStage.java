package org.relmine.workflows.join;

import static org.relmine.core.join.JoinCount.AUDITED_PAIRS;
import static org.relmine.core.join.JoinCount.AUDITED_PAIRS_FOUND;
import static org.relmine.core.join.JoinCount.DIMENSIONS;
import static org.relmine.core.join.JoinCount.FAILED_AUDITS;
import static org.relmine.core.join.JoinCount.PAIRS;
import static org.relmine.core.join.JoinCount.PATTERNS_WITH_NEIGHBOURS;
import static org.relmine.core.join.JoinCount.SCREEN_WIDTH;
import static org.relmine.core.join.JoinCount.VECTORS;
import static org.relmine.core.settings.JoinSettings.RECALL;
import static org.relmine.core.settings.JoinSettings.THRESHOLD;
import static org.relmine.core.settings.JoinSettings.TOP;
import static org.relmine.core.settings.RunSettings.REDUCERS;
import static org.relmine.core.settings.RunSettings.SEED;
import static org.relmine.workflows.graph.Summaries.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.AuditSample;
import org.relmine.core.join.JoinCount;
import org.relmine.core.join.Screen;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.settings.SvdSettings;
import org.relmine.core.vector.MatrixCount;
import org.relmine.mappers.join.AllPairsMapper;
import org.relmine.mappers.join.TopPairsMapper;
import org.relmine.workflows.compose.ComposeStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.join.BlocksJob.Blocks;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;
import org.relmine.workflows.svd.SvdStage;

/** Finds each pattern's most similar patterns by an all-pairs cosine join, audited or exact. */
public final class JoinStage extends DeclaredStage {
  public static final Table<Neighbours> NEIGHBOURS =
      new Table<>("join", "neighbours", Neighbours.class);

  /** Picks the screen of the first attempt. */
  interface FirstScreen {
    Screen choose(int dimensions, double threshold, double recall, double auditShare);
  }

  private final boolean allPairs;
  private final FirstScreen firstScreen;

  public JoinStage() {
    this(false, Screen::choose);
  }

  JoinStage(boolean allPairs, FirstScreen firstScreen) {
    super(
        NEIGHBOURS.stage(),
        List.of(PmiStage.NAME, ComposeStage.NAME, SvdStage.VECTORS.stage()),
        List.of(NEIGHBOURS),
        allPairs
            ? List.of(THRESHOLD, RECALL, SEED)
            : List.of(JoinSettings.VECTORS, THRESHOLD, TOP, RECALL, SvdSettings.WEIGH, SEED));
    this.allPairs = allPairs;
    this.firstScreen = firstScreen;
  }

  /**
   * The same join without the top-k cut: each pair stands once, under its smaller id, in one file.
   */
  public static JoinStage allPairs() {
    return new JoinStage(true, Screen::choose);
  }

  @Override
  public void run(StageContext context) throws IOException {
    context.settle(THRESHOLD, Methods.joinThreshold(context));
    Optional<Table<PatternVector>> dense = Methods.denseVectors(context.conf()::get);
    if (dense.isPresent()) {
      joinDense(context, dense.get());
      return;
    }
    int rows = (int) context.inputs().manifest(PmiStage.NAME).count(MatrixCount.ROWS);
    PairsJob.over(context, SparseBlocks.write(context, rows), TopPairsMapper.class).run();
    context.add(VECTORS, rows);
  }

  private void joinDense(StageContext context, Table<PatternVector> vectors) throws IOException {
    if (allPairs) {
      context.conf().setInt(TOP.property(), Integer.MAX_VALUE);
      context.conf().setInt(REDUCERS.property(), 1);
    }
    double threshold = context.get(THRESHOLD);
    double recall = context.get(RECALL);
    Blocks blocks = BlocksJob.run(context, vectors);
    double auditShare = AuditSample.shareFor(blocks.patterns());
    Screen screen = firstScreen.choose(blocks.dimensions(), threshold, recall, auditShare);
    while (true) {
      PairsJob.run(
          context,
          blocks,
          allPairs ? AllPairsMapper.class : TopPairsMapper.class,
          screen,
          screen.width() < blocks.dimensions() ? auditShare : 0);
      if (context.count(AUDITED_PAIRS_FOUND) >= recall * context.count(AUDITED_PAIRS)) {
        break;
      }
      for (JoinCount ofAttempt :
          List.of(PAIRS, PATTERNS_WITH_NEIGHBOURS, AUDITED_PAIRS, AUDITED_PAIRS_FOUND)) {
        context.add(ofAttempt, -context.count(ofAttempt));
      }
      context.add(FAILED_AUDITS, 1);
      screen = screen.widen(blocks.dimensions(), threshold);
    }
    context.add(VECTORS, blocks.patterns());
    context.add(DIMENSIONS, blocks.dimensions());
    context.add(SCREEN_WIDTH, screen.width());
  }

  @Override
  public String summary(Manifest manifest) {
    String found =
        format(
            "%,d pairs of %,d vectors reach cosine %s",
            manifest.count(PAIRS), manifest.count(VECTORS), manifest.setting(THRESHOLD));
    String kept =
        allPairs
            ? ""
            : format(
                ", %,d patterns have neighbours (top %,d kept)",
                manifest.count(PATTERNS_WITH_NEIGHBOURS), manifest.setting(TOP));
    long failed = manifest.count(FAILED_AUDITS);
    return found
        + kept
        + "; "
        + method(manifest)
        + (failed == 0 ? "" : format(" (failed audits: %d)", failed));
  }

  private static String method(Manifest manifest) {
    if (manifest.setting(JoinSettings.VECTORS) == JoinSettings.VectorKind.SPARSE) {
      return format("exact, from %,d postings", manifest.count(JoinCount.POSTINGS_READ));
    }
    if (manifest.count(SCREEN_WIDTH) == manifest.count(DIMENSIONS)) {
      return "every pair scored";
    }
    long audited = manifest.count(AUDITED_PAIRS);
    return format("screened on %,d dimensions, ", manifest.count(SCREEN_WIDTH))
        + (audited == 0
            ? "no pair in the audit sample"
            : format(
                "audited recall %.4f on %,d pairs",
                (double) manifest.count(AUDITED_PAIRS_FOUND) / audited, audited));
  }
}
