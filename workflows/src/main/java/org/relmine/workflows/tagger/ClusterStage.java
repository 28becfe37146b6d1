package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.relmine.avro.Clustering;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.TrainingSet;
import org.relmine.core.tag.cluster.Bisection;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Divides the training documents or their words, once for each number of clusters to be tried. */
final class ClusterStage extends DeclaredStage {
  static final String NAME = "cluster";
  static final Table<Clustering> CLUSTERINGS = new Table<>(NAME, "clusterings", Clustering.class);

  private static final List<Integer> CANDIDATES = List.of(1, 2, 3, 6);

  /** With fewer documents for each cluster, validation could not tell the candidates apart. */
  private static final int LEAST_DOCUMENTS = 20;

  ClusterStage() {
    super(
        NAME,
        List.of(LabelledStage.NAME, FeaturesStage.NAME),
        List.of(CLUSTERINGS),
        List.of(
            TaggerSettings.UNIT,
            TaggerSettings.CLUSTERS,
            TaggerSettings.METHOD,
            TaggerSettings.CENTRE,
            TaggerSettings.FOLDS,
            TaggerSettings.FOLD,
            RunSettings.SEED));
  }

  @Override
  public void run(StageContext context) throws IOException {
    TrainingSet training = FeaturesStage.training(context);
    Bisection bisection = new Bisection(training.units(context.conf()::get), context.conf()::get);
    int most = Math.max(1, training.examples().size() / LEAST_DOCUMENTS);
    List<Clustering> clusterings =
        TaggerSettings.CLUSTERS.text(context.conf()::get).equals(Setting.AUTO)
            ? CANDIDATES.stream().filter(count -> count <= most).map(bisection::into).toList()
            : List.of(bisection.into(context.get(TaggerSettings.CLUSTERS)));
    context.write(CLUSTERINGS, clusterings);
    Clustering finest = clusterings.get(clusterings.size() - 1);
    context.settle(TaggerSettings.CLUSTERS, finest.getCandidate());
    context.add(TaggerCount.CLUSTERS, finest.getCentres().size());
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "up to %,d clusters of %ss",
        manifest.count(TaggerCount.CLUSTERS),
        manifest.setting(TaggerSettings.UNIT).name().toLowerCase(Locale.ROOT));
  }
}
