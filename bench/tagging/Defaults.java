import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.relmine.avro.TagCount;
import org.relmine.core.settings.Settings.Preset;
import org.relmine.core.tag.Scores;
import org.relmine.core.tag.TaggerCount;
import org.relmine.workflows.store.Result;

/**
 * The default tagger against one model for all kinds, and against one for each kind.
 *
 * <p>Arguments: DATA WORK en|ja dev|test [KEY=VALUE]..., with settings for the default tagger.
 */
final class Defaults {
  private static final int RESAMPLES = 2000;
  private static final String ONE = "cluster.count=1";

  public static void main(String[] args) throws IOException {
    Lab lab = Lab.of(args[2], Path.of(args[0]), Path.of(args[1]));
    String split = args[3];
    String[] settings = Arrays.copyOfRange(args, 4, args.length);
    Result model = lab.train(lab.sets(), "train", Preset.DEFAULT, settings);
    long clusters = model.manifest("train").count(TaggerCount.CLUSTERS);
    List<TagCount> clustered = lab.score(model, lab.sets(), split);
    // If validation chose one cluster, the default is the mixed model.
    List<TagCount> mixed =
        clusters == 1
            ? clustered
            : lab.score(lab.train(lab.sets(), "train", Preset.DEFAULT, ONE), lab.sets(), split);

    Lab.table(
        "Exact-span F1 on " + split + "; the default chose " + clusters + " clusters",
        "Kind",
        "Own kind",
        "Mixed",
        "Default",
        "Default - own",
        "Default - mixed");
    double[] meanGain = new double[RESAMPLES + 1];
    for (String set : lab.sets()) {
      Result ownModel = lab.train(List.of(set), "train", Preset.DEFAULT, ONE);
      List<List<TagCount>> systems =
          List.of(lab.score(ownModel, lab.sets(), split), mixed, clustered);
      double[][] f1 = resampled(systems, set);
      Lab.row(
          set,
          f1[0][0],
          f1[1][0],
          f1[2][0],
          interval(minus(f1[2], f1[0])),
          interval(minus(f1[2], f1[1])));
      Arrays.setAll(meanGain, i -> meanGain[i] + (f1[2][i] - f1[1][i]) / lab.sets().size());
    }
    Lab.row("mean", "", "", "", "", interval(meanGain));
  }

  /** Each system's F1 on the set's documents, and then on the same resamples of them. */
  private static double[][] resampled(List<List<TagCount>> systems, String set) {
    Map<Integer, List<List<TagCount>>> byDocument = new TreeMap<>();
    for (int system = 0; system < systems.size(); system++) {
      for (TagCount count : systems.get(system)) {
        if (Lab.set(count.getSource()).equals(set)) {
          byDocument
              .computeIfAbsent(
                  count.getDocument(),
                  unused -> systems.stream().<List<TagCount>>map(s -> new ArrayList<>()).toList())
              .get(system)
              .add(count);
        }
      }
    }
    List<List<List<TagCount>>> documents = List.copyOf(byDocument.values());
    Random random = new Random(set.hashCode());
    double[][] f1 = new double[systems.size()][RESAMPLES + 1];
    for (int i = 0; i <= RESAMPLES; i++) {
      int size = documents.size();
      int[] drawn = (i == 0 ? IntStream.range(0, size) : random.ints(size, 0, size)).toArray();
      for (int system = 0; system < f1.length; system++) {
        Scores scores = new Scores();
        for (int document : drawn) {
          documents.get(document).get(system).forEach(scores::add);
        }
        f1[system][i] = scores.f1();
      }
    }
    return f1;
  }

  private static double[] minus(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] - other[i]).toArray();
  }

  /** The observed difference, and the middle 95% of the resampled ones. */
  private static String interval(double[] differences) {
    double[] sorted = Arrays.stream(differences).skip(1).sorted().toArray();
    return String.format(
        Locale.ROOT,
        "%+.1f (%+.1f to %+.1f)",
        100 * differences[0],
        100 * sorted[RESAMPLES / 40],
        100 * sorted[RESAMPLES - 1 - RESAMPLES / 40]);
  }
}
