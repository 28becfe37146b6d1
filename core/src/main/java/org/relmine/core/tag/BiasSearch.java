package org.relmine.core.tag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.relmine.avro.Clustering;
import org.relmine.avro.TagCount;
import org.relmine.avro.Trial;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.Extent;
import org.relmine.core.tag.cluster.Centres;

/** Chooses how far to lean towards recall: for all documents, and then for each cluster of them. */
final class BiasSearch {
  private static final float[] BIASES = {0, 0.15f, 0.3f, 0.45f, 0.6f, 0.75f, 0.9f};

  /** A held-back document's counts under each of the biases. */
  private record Outcomes(int cluster, List<List<TagCount>> byBias) {}

  private final float[] biases;
  private final List<Outcomes> documents = new ArrayList<>();

  BiasSearch(Tagger tagger, List<Example> heldBack, Setting.Source settings) {
    biases =
        TaggerSettings.BIAS.text(settings).equals(Setting.AUTO)
            ? BIASES
            : new float[] {TaggerSettings.BIAS.from(settings).floatValue()};
    for (Example example : heldBack) {
      Tagger.Scored scored = tagger.score(example);
      List<List<TagCount>> byBias = new ArrayList<>();
      for (float bias : biases) {
        byBias.add(
            Scores.compare(
                    example.document(),
                    example.sentences(),
                    tagger.spans(scored, bias),
                    Extent.SPAN)
                .stream()
                .filter(count -> Scores.isKnown(count, example.known()))
                .toList());
      }
      documents.add(new Outcomes(scored.cluster(), byBias));
    }
  }

  Trial best(Clustering clustering) {
    int common = bestBias(bias -> f1(cluster -> bias), 0);
    int[] own = new int[clustering.getCentres().size()];
    Arrays.fill(own, common);
    IntUnaryOperator chosen = cluster -> cluster == Centres.NONE ? common : own[cluster];
    for (int next = 0; next < own.length; next++) {
      int tried = next;
      own[tried] = bestBias(bias -> f1(c -> c == tried ? bias : chosen.applyAsInt(c)), common);
    }
    boolean clustered = documents.stream().anyMatch(held -> held.cluster() != Centres.NONE);
    return new Trial(
        clustering.getCandidate(),
        biases[common],
        clustered ? Arrays.stream(own).mapToObj(bias -> biases[bias]).toList() : List.of(),
        f1(chosen));
  }

  /** Each bias is judged with its neighbours, since a few documents make a jagged curve. */
  private int bestBias(IntToDoubleFunction f1, int onTie) {
    double[] curve = IntStream.range(0, biases.length).mapToDouble(f1).toArray();
    IntToDoubleFunction smooth =
        at ->
            curve[Math.max(0, at - 1)] + 2 * curve[at] + curve[Math.min(at + 1, curve.length - 1)];
    int best = onTie;
    for (int bias = 0; bias < curve.length; bias++) {
      best = smooth.applyAsDouble(bias) > smooth.applyAsDouble(best) ? bias : best;
    }
    return best;
  }

  private double f1(IntUnaryOperator biasOfCluster) {
    Map<String, Scores> bySource = new TreeMap<>();
    for (Outcomes document : documents) {
      for (TagCount count : document.byBias().get(biasOfCluster.applyAsInt(document.cluster()))) {
        bySource.computeIfAbsent(count.getSource(), unused -> new Scores()).add(count);
      }
    }
    // A small source has a say, but not as much as its noise would give it.
    ToDoubleFunction<Scores> weight = scores -> Math.sqrt((double) scores.labelled());
    double total = bySource.values().stream().mapToDouble(weight).sum();
    return bySource.values().stream().mapToDouble(s -> s.f1() * weight.applyAsDouble(s)).sum()
        / Math.max(1, total);
  }
}
