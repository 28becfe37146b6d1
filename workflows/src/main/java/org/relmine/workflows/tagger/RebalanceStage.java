package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.relmine.avro.Clustering;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Sparse;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.cluster.Rebalancer;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** The paper's modification of clusters. When it is off, they pass through as they are. */
final class RebalanceStage extends DeclaredStage {
  static final String NAME = "rebalance";
  static final Table<Clustering> CLUSTERINGS = new Table<>(NAME, "clusterings", Clustering.class);

  RebalanceStage() {
    super(
        NAME,
        List.of(LabelledStage.NAME, FeaturesStage.NAME, ClusterStage.NAME),
        List.of(CLUSTERINGS),
        List.of(TaggerSettings.REBALANCE, TaggerSettings.AMOUNT_BIAS, TaggerSettings.SIM_BIAS));
  }

  @Override
  public void run(StageContext context) throws IOException {
    List<Clustering> clusterings = context.inputs().readAll(ClusterStage.CLUSTERINGS);
    if (context.get(TaggerSettings.REBALANCE)) {
      List<Sparse> units = FeaturesStage.training(context).units(context.conf()::get);
      for (int i = 0; i < clusterings.size(); i++) {
        List<Integer> before = clusterings.get(i).getMembers();
        clusterings.set(i, Rebalancer.rebalance(units, clusterings.get(i), context.conf()::get));
        List<Integer> after = clusterings.get(i).getMembers();
        context.add(
            TaggerCount.MOVED,
            IntStream.range(0, units.size())
                .filter(u -> !before.get(u).equals(after.get(u)))
                .count());
      }
    }
    context.write(CLUSTERINGS, clusterings);
  }

  @Override
  public String summary(Manifest manifest) {
    return manifest.setting(TaggerSettings.REBALANCE)
        ? Summaries.format("moved %,d members", manifest.count(TaggerCount.MOVED))
        : "off";
  }
}
