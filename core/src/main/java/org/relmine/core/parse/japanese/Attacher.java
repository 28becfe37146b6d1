package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Certainties;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.Features;
import org.relmine.core.parse.learn.Perceptron;
import org.relmine.core.parse.learn.Scorer;

/**
 * Gives each bunsetsu a head, from the last to the first. Heads lie to the right and arcs do not
 * cross, so the candidates are the next bunsetsu and its ancestors, and the best scored wins.
 * Serves one thread.
 */
final class Attacher {
  /** One score for any arc, to which that of its kind is added. */
  static final int CLASSES = 3;

  private static final int ANY = 0;
  private static final int NO_ARC = 0;
  private static final int DEPENDENT = 1;
  private static final int PARALLEL = 2;
  private static final int MAX_CANDIDATES = 12;
  private static final float MARGIN = 30;

  private final Features features = new Features();
  private final float[] scores = new float[CLASSES];

  List<Bunsetsu> attach(List<Token> tokens, IntList boundaries, Classifier model) {
    PartialTree tree = new PartialTree(tokens, boundaries);
    Bunsetsu[] all = new Bunsetsu[tree.size()];
    for (int child = all.length - 1; child >= 0; child--) {
      Choice best = new Choice(Sentence.ROOT, DEPENDENT, 0);
      if (child < all.length - 1) {
        best = best(tree, child, model.certainties(), model.weights(), Sentence.ROOT, ANY);
        tree.attach(child, best.head(), best.kind() == PARALLEL);
      }
      all[child] =
          new Bunsetsu(
              boundaries.getInt(child),
              boundaries.getInt(child + 1),
              best.head(),
              best.kind() == PARALLEL ? Bunsetsu.Link.PARALLEL : Bunsetsu.Link.DEPENDENT);
    }
    return Arrays.asList(all);
  }

  void learn(
      List<Token> tokens,
      IntList boundaries,
      List<Bunsetsu> truth,
      Certainties certainties,
      Perceptron learner) {
    PartialTree tree = new PartialTree(tokens, boundaries);
    for (int child = tree.size() - 2; child >= 0; child--) {
      int head = truth.get(child).head();
      int kind = kind(truth.get(child));
      Choice chosen = best(tree, child, certainties, learner, head, kind);
      boolean scored =
          certainties.classOf(situation(tree, child, head)) != NO_ARC
              && Float.isFinite(chosen.score());
      if (scored && (chosen.head() != head || chosen.kind() != kind)) {
        update(tree, child, head, kind, 1, learner);
        update(tree, child, chosen.head(), chosen.kind(), -1, learner);
      }
      tree.attach(child, head, kind == PARALLEL);
    }
  }

  static void count(
      List<Token> tokens, IntList boundaries, List<Bunsetsu> truth, Certainties.Builder counts) {
    PartialTree tree = new PartialTree(tokens, boundaries);
    for (int child = 0; child < tree.size() - 1; child++) {
      for (int head = child + 1; head != Sentence.ROOT; head = truth.get(head).head()) {
        counts.add(
            situation(tree, child, head),
            head == truth.get(child).head() ? kind(truth.get(child)) : NO_ARC);
      }
    }
  }

  private static int kind(Bunsetsu bunsetsu) {
    return bunsetsu.link() == Bunsetsu.Link.PARALLEL ? PARALLEL : DEPENDENT;
  }

  private static int situation(PartialTree tree, int child, int head) {
    Chunk h = tree.chunks[head];
    int place = (head == child + 1 ? 1 : 0) + (head == tree.size() - 1 ? 2 : 0);
    return (tree.chunks[child].outline * 31 + h.role) * 4 + place;
  }

  private record Choice(int head, int kind, float score) {}

  /** In training, the true arc must win by a margin. */
  private Choice best(
      PartialTree tree,
      int child,
      Certainties certainties,
      Scorer model,
      int trueHead,
      int trueKind) {
    Choice best = new Choice(child + 1, DEPENDENT, Float.NEGATIVE_INFINITY);
    int head = child + 1;
    for (int rank = 1; head != Sentence.ROOT; rank++) {
      int certain = certainties.classOf(situation(tree, child, head));
      if (certain > NO_ARC) {
        return new Choice(head, certain, Float.POSITIVE_INFINITY);
      }
      if (certain < 0) {
        ArcFeatures.describe(tree, child, head, features);
        model.score(features, scores);
        for (int kind = DEPENDENT; kind <= PARALLEL; kind++) {
          float handicap = head != trueHead ? 0 : kind == trueKind ? MARGIN : MARGIN / 2;
          float score = scores[ANY] + scores[kind] - handicap;
          best = score > best.score() ? new Choice(head, kind, score) : best;
        }
      }
      boolean skipToRoot = rank >= MAX_CANDIDATES && head < tree.size() - 1;
      head = skipToRoot ? tree.size() - 1 : tree.heads[head];
    }
    return best;
  }

  private void update(
      PartialTree tree, int child, int head, int kind, int step, Perceptron learner) {
    ArcFeatures.describe(tree, child, head, features);
    learner.update(features, ANY, step);
    learner.update(features, kind, step * 0.5f);
  }
}
