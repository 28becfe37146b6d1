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

import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.AuditSample;
import org.relmine.core.join.JoinCount;
import org.relmine.core.join.Screen;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.settings.SvdSettings;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.MatrixCount;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.join.AllPairsMapper;
import org.relmine.mappers.join.TopPairsMapper;
import org.relmine.mappers.join.VectorFile;
import org.relmine.workflows.compose.ComposeStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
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

  /** The vectors, if they come from a file that {@link FvecsStage} has checked. */
  private final @Nullable Path fvecs;

  private final boolean allPairs;
  private final FirstScreen firstScreen;

  public JoinStage() {
    this(null, false, Screen::choose);
  }

  JoinStage(@Nullable Path fvecs, boolean allPairs, FirstScreen firstScreen) {
    super(
        NEIGHBOURS.stage(),
        List.of(PmiStage.NAME, ComposeStage.NAME, SvdStage.VECTORS.stage()),
        List.of(NEIGHBOURS),
        allPairs
            ? List.of(THRESHOLD, RECALL, SEED)
            : List.of(JoinSettings.VECTORS, THRESHOLD, TOP, RECALL, SvdSettings.WEIGH, SEED));
    this.fvecs = fvecs;
    this.allPairs = allPairs;
    this.firstScreen = firstScreen;
  }

  /**
   * The same join on an fvecs file, without the top-k cut: each pair stands once, under its smaller
   * id, in one file.
   */
  public static JoinStage allPairs(Path fvecs) {
    return new JoinStage(fvecs, true, Screen::choose);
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
    PairsJob.sparse(context, rows);
    context.add(VECTORS, rows);
  }

  private void joinDense(StageContext context, Table<PatternVector> vectors) throws IOException {
    if (allPairs) {
      context.conf().setInt(TOP.property(), Integer.MAX_VALUE);
      context.conf().setInt(REDUCERS.property(), 1);
    }
    double threshold = context.get(THRESHOLD);
    double recall = context.get(RECALL);
    Manifest source = context.inputs().manifest(vectors.stage());
    int patterns = (int) source.count(SvdCount.VECTORS);
    int dimensions = (int) source.count(SvdCount.DIMENSIONS);
    VectorFile file =
        new VectorFile(
            fvecs != null ? fvecs : onlyFile(context, vectors), fvecs != null, dimensions);
    double auditShare = AuditSample.shareFor(patterns);
    Screen screen = firstScreen.choose(dimensions, threshold, recall, auditShare);
    while (true) {
      PairsJob.dense(
          context,
          file,
          allPairs ? AllPairsMapper.class : TopPairsMapper.class,
          screen,
          screen.width() < dimensions ? auditShare : 0);
      if (context.count(AUDITED_PAIRS_FOUND) >= recall * context.count(AUDITED_PAIRS)) {
        break;
      }
      for (JoinCount ofAttempt :
          List.of(PAIRS, PATTERNS_WITH_NEIGHBOURS, AUDITED_PAIRS, AUDITED_PAIRS_FOUND)) {
        context.add(ofAttempt, -context.count(ofAttempt));
      }
      context.add(FAILED_AUDITS, 1);
      screen = screen.widen(dimensions, threshold);
    }
    context.add(VECTORS, patterns);
    context.add(DIMENSIONS, dimensions);
    context.add(SCREEN_WIDTH, screen.width());
  }

  private static Path onlyFile(StageContext context, Table<?> table) throws IOException {
    return AvroFolders.files(context.conf(), context.inputs().folder(table)).stream()
        .map(FileStatus::getPath)
        .collect(MoreCollectors.onlyElement());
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
