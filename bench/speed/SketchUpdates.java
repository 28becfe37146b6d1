import com.clearspring.analytics.stream.StreamSummary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.sketch.SpaceSaving;
import org.relmine.workflows.patterns.PatternsStage;

/** Times Space-Saving beside stream-lib's, on the entity pairs of a result's mentions. */
final class SketchUpdates {
  private static final int COUNTERS = 10_240;
  private static final int TOP = 100;

  /** The best of them counts, on either side. */
  private static final int ROUNDS = 10;

  public static void main(String[] args) throws IOException {
    List<Long> boxed = new ArrayList<>();
    Real.open(args[0])
        .forEach(
            PatternsStage.MENTIONS,
            sentence ->
                sentence
                    .getMentions()
                    .forEach(
                        m -> boxed.add(PairKeys.of(m.getX().getEntity(), m.getY().getEntity()))));
    long[] pairs = boxed.stream().mapToLong(pair -> pair).toArray();
    double ourSeconds = Double.MAX_VALUE;
    double theirSeconds = Double.MAX_VALUE;
    for (int round = 1; round <= ROUNDS; round++) {
      SpaceSaving ours = new SpaceSaving(COUNTERS);
      StreamSummary<Long> theirs = new StreamSummary<>(COUNTERS);
      ourSeconds =
          Math.min(
              ourSeconds,
              Real.seconds(() -> Arrays.stream(pairs).forEach(pair -> ours.add(pair, 1))));
      theirSeconds = Math.min(theirSeconds, Real.seconds(() -> boxed.forEach(theirs::offer)));
      if (round == ROUNDS) {
        System.out.printf(
            Locale.ROOT,
            "%,d updates; %d of the top %d agree; ",
            pairs.length,
            shared(ours, theirs),
            TOP);
      }
    }
    Real.compare("stream-lib", ourSeconds, theirSeconds);
  }

  private static long shared(SpaceSaving ours, StreamSummary<Long> theirs) {
    Map<Long, Long> counts = new HashMap<>();
    ours.forEach(counts::put);
    Set<Long> top =
        counts.keySet().stream()
            .sorted(Comparator.comparing(pair -> -counts.get(pair)))
            .limit(TOP)
            .collect(Collectors.toSet());
    return theirs.topK(TOP).stream().filter(counter -> top.contains(counter.getItem())).count();
  }
}
