import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.relmine.avro.Clustering;
import org.relmine.avro.Label;
import org.relmine.avro.TagCount;
import org.relmine.cli.plot.Axis;
import org.relmine.cli.plot.LinePlot;
import org.relmine.cli.plot.Series;
import org.relmine.core.settings.Settings.Preset;
import org.relmine.core.settings.TaggerSettings.Unit;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.Scores;
import org.relmine.core.tag.TrainingSet;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/**
 * Redraws the tables and Figures 4 and 5 of Mizuguchi and Kusui, with the paper preset.
 *
 * <p>Arguments: DATA WORK en|ja FOLDS FIGURE_FOLDER.
 */
record Paper(Lab lab, int folds, Map<String, List<String>> kinds, Path figures) {
  private static final String UNMODIFIED = "rebalance.enabled=false";
  private static final String ONE = "cluster.count=1";
  private static final String CONTEXT = "cluster.unit=context";

  private record Variant(String name, List<Integer> counts, String unit, String method) {}

  private static final List<Variant> VARIANTS =
      List.of(
          new Variant("documents", List.of(2, 3, 4, 10), "cluster.unit=document", "kmeans"),
          new Variant("contexts", List.of(2, 4, 30, 1000), CONTEXT, "kmeans"),
          new Variant("contexts by pLSI", List.of(2, 4, 30, 1000), CONTEXT, "plsi"));

  public static void main(String[] args) throws IOException {
    Lab lab = Lab.of(args[2], Path.of(args[0]), Path.of(args[1]));
    Map<String, List<String>> kinds =
        new TreeMap<>(lab.sets().stream().collect(groupingBy(Paper::kindOfSet)));
    Paper paper = new Paper(lab, Integer.parseInt(args[3]), kinds, Path.of(args[4]));
    paper.singleAndMixed();
    paper.chunks();
    paper.clusterContents();
    paper.clusterCounts();
    paper.thresholds();
  }

  private static String kindOfSet(String set) {
    return set.equals("scierc") || set.equals("measeval") ? "papers" : set;
  }

  private static String kind(String source) {
    return kindOfSet(Lab.set(source));
  }

  private List<TagCount> mixed(String... settings) throws IOException {
    return lab.crossValidate(lab.sets(), folds, settings);
  }

  private static Map<String, List<TagCount>> byTag(List<TagCount> counts, String kind) {
    return new TreeMap<>(
        counts.stream()
            .filter(c -> kind(c.getSource()).equals(kind))
            .collect(groupingBy(TagCount::getTag)));
  }

  /** The mean over tags, as in the paper. */
  private static double macro(
      List<TagCount> counts, String kind, ToDoubleFunction<Scores> measure) {
    return byTag(counts, kind).values().stream()
        .map(Scores::of)
        .mapToDouble(measure)
        .average()
        .orElse(0);
  }

  private static void scores(String first, String kind, List<TagCount> counts) {
    Lab.row(
        first,
        kind,
        macro(counts, kind, Scores::precision),
        macro(counts, kind, Scores::recall),
        macro(counts, kind, Scores::f1));
  }

  private void singleAndMixed() throws IOException {
    Lab.table("Tables 1 and 3: last words", "Training", "Test", "Precision", "Recall", "F");
    for (String kind : kinds.keySet()) {
      scores(kind, kind, lab.crossValidate(kinds.get(kind), folds, ONE));
      scores("mixed", kind, mixed(ONE));
      scores("mixed, 2 clusters", kind, mixed(UNMODIFIED));
      scores("mixed, 2 modified clusters", kind, mixed());
    }
  }

  private void chunks() throws IOException {
    Lab.table("Table 2: whole spans by chunking", "Kind", "Tag", "Recall", "Precision", "F");
    List<TagCount> counts = mixed(ONE, "score.match=span");
    for (String kind : kinds.keySet()) {
      byTag(counts, kind)
          .forEach(
              (tag, its) -> {
                Scores scores = Scores.of(its);
                Lab.row(kind, tag, scores.recall(), scores.precision(), scores.f1());
              });
    }
  }

  private void clusterContents() throws IOException {
    List<Example> examples = List.of();
    for (Unit unit : Unit.values()) {
      String title = unit == Unit.DOCUMENT ? "Table 4: documents" : "Tables 5 and 6: contexts";
      Lab.table(title + " in each cluster", "Clusters", "Id", "Members", "Example");
      for (int count = 2; count <= 4; count++) {
        Result model =
            lab.run(
                "cluster",
                lab.sets(),
                "sample",
                Preset.PAPER,
                UNMODIFIED,
                "cluster.unit=" + unit,
                "cluster.count=" + count);
        TrainingSet set = Lab.examples(model);
        Clustering clustering =
            model.first(new Table<>("cluster", "clusterings", Clustering.class)).orElseThrow();
        examples = set.examples();
        members(count, examples, set.clustersByExample(clustering, unit));
      }
    }
    words(examples);
  }

  private static void members(int count, List<Example> examples, List<int[]> clusters) {
    for (int cluster = 0; cluster < count; cluster++) {
      Map<String, Integer> sizes = new TreeMap<>();
      List<String> contexts = new ArrayList<>();
      for (int e = 0; e < examples.size(); e++) {
        List<String> forms = forms(examples.get(e));
        for (int unit = 0; unit < clusters.get(e).length; unit++) {
          if (clusters.get(e)[unit] == cluster) {
            sizes.merge(kind(examples.get(e).document().getSource()), 1, Integer::sum);
            contexts.add(
                String.join(
                    " ", forms.subList(Math.max(0, unit - 2), Math.min(forms.size(), unit + 3))));
          }
        }
      }
      Lab.row(count, cluster, sizes, contexts.get(contexts.size() / 2));
    }
  }

  private static List<String> forms(Example example) {
    return example.sentences().stream()
        .flatMap(s -> IntStream.range(0, s.size()).mapToObj(s::form))
        .toList();
  }

  private static void words(List<Example> examples) {
    Map<String, List<String>> words = new TreeMap<>();
    for (Example example : examples) {
      Map<Integer, String> lastWords = new HashMap<>();
      for (Label label : example.labels()) {
        lastWords.put(label.getEnd() - 1, label.getTag());
      }
      List<String> forms = forms(example);
      for (int token = 0; token < forms.size(); token++) {
        String key =
            lastWords.getOrDefault(token, "other") + " | " + kind(example.document().getSource());
        words.computeIfAbsent(key, unused -> new ArrayList<>()).add(forms.get(token));
      }
    }
    Lab.table("Table 7: words", "Class", "Kind", "Distinct", "All");
    words.forEach((key, all) -> Lab.row(key, new HashSet<>(all).size(), all.size()));
  }

  private void clusterCounts() throws IOException {
    Lab.table("Figure 4", "Clusters", "Test", "Precision", "Recall", "F");
    Map<String, Map<Double, List<TagCount>>> lines = new LinkedHashMap<>();
    for (Variant variant : VARIANTS) {
      for (boolean modified : List.of(false, true)) {
        String name = variant.name() + (modified ? ", modified" : "");
        lines.put(name, new TreeMap<>(Map.of(0.0, mixed(ONE))));
        for (int count : variant.counts()) {
          List<TagCount> counts =
              mixed(
                  variant.unit(),
                  "cluster.method=" + variant.method(),
                  "cluster.count=" + count,
                  "rebalance.enabled=" + modified);
          kinds.keySet().forEach(kind -> scores(count + " of " + name, kind, counts));
          lines.get(name).put(Math.log10(count), counts);
        }
      }
    }
    for (String kind : kinds.keySet()) {
      Axis x = new Axis("Clusters, as a power of ten", 0, 3);
      for (String measure : List.of("precision", "recall")) {
        List<Series> series = new ArrayList<>();
        lines.forEach((name, points) -> series.add(series(name, points, kind, measure)));
        draw("4-" + kind + "-" + measure, "Test on " + kind, x, measure, series);
      }
    }
  }

  private void thresholds() throws IOException {
    Lab.table("Figure 5: two clusters", "Threshold", "Test", "Precision", "Recall", "F");
    List<Series> series = new ArrayList<>();
    for (boolean modified : List.of(false, true)) {
      Map<Double, List<TagCount>> points = new TreeMap<>();
      String suffix = modified ? ", modified" : "";
      for (double threshold : List.of(0.0, 0.05, 0.1, 0.15, 0.2, 0.3)) {
        points.put(
            threshold, mixed("rebalance.enabled=" + modified, "apply.threshold=" + threshold));
        kinds.keySet().forEach(kind -> scores(threshold + suffix, kind, points.get(threshold)));
      }
      for (String kind : kinds.keySet()) {
        for (String measure : List.of("precision", "recall")) {
          series.add(series(kind + " " + measure + suffix, points, kind, measure));
        }
      }
    }
    draw(
        "5-" + lab.name(),
        "Two clusters of documents",
        new Axis("Threshold of similarity", 0, 0.3),
        "precision or recall",
        series);
  }

  private static Series series(
      String name, Map<Double, List<TagCount>> points, String kind, String measure) {
    ToDoubleFunction<Scores> value = measure.equals("recall") ? Scores::recall : Scores::precision;
    List<Series.Point> line = new ArrayList<>();
    points.forEach((x, counts) -> line.add(new Series.Point(x, 100 * macro(counts, kind, value))));
    return new Series(name, line);
  }

  private void draw(String name, String title, Axis x, String measure, List<Series> series)
      throws IOException {
    LinePlot plot =
        new LinePlot(title, x, new Axis("Mean " + measure + " over tags, %", 0, 100), series);
    Files.writeString(figures.resolve("figure-" + name + ".svg"), plot.svg());
  }
}
