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
    // The first round warms both up.
    for (int round = 0; round < 2; round++) {
      SpaceSaving ours = new SpaceSaving(COUNTERS);
      StreamSummary<Long> theirs = new StreamSummary<>(COUNTERS);
      double ourSeconds =
          Real.seconds(() -> Arrays.stream(pairs).forEach(pair -> ours.add(pair, 1)));
      double theirSeconds = Real.seconds(() -> boxed.forEach(theirs::offer));
      Map<Long, Long> counts = new HashMap<>();
      ours.forEach(counts::put);
      Set<Long> top =
          counts.keySet().stream()
              .sorted(Comparator.comparing(pair -> -counts.get(pair)))
              .limit(TOP)
              .collect(Collectors.toSet());
      long shared =
          theirs.topK(TOP).stream().filter(counter -> top.contains(counter.getItem())).count();
      System.out.printf(
          Locale.ROOT, "%,d updates; %d of the top %d agree; ", pairs.length, shared, TOP);
      Real.compare("stream-lib", ourSeconds, theirSeconds);
    }
  }
}
