package org.relmine.core.parse.english;

import java.util.List;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Features;
import org.relmine.core.parse.learn.Perceptron;
import org.relmine.core.parse.learn.Weights;

/**
 * Trains the weights of {@link BeamSearch} on whole sequences of moves. A sentence is corrected up
 * to the step at which a wrong sequence leads the right one by most (the max-violation update).
 */
final class BeamTrainer {
  private final Perceptron perceptron;
  private final BeamSearch search;
  private final float margin;
  private final Features features = new Features();
  private final float[] scores = new float[State.MOVES];

  /** A sentence and its right tree, which must be projective. */
  record Example(Tagged sentence, int[] heads) {}

  BeamTrainer(Perceptron.Plan plan, int width, long seed) {
    perceptron = new Perceptron(State.MOVES, plan, seed);
    search = new BeamSearch(perceptron, width, Float.POSITIVE_INFINITY);
    margin = plan.margin();
  }

  Weights train(List<Example> examples) {
    return perceptron.train(examples, this::learn);
  }

  private void learn(Example example) {
    Tagged sentence = example.sentence();
    int[] heads = example.heads();
    int[] lastDependent = new int[sentence.size];
    for (int token = 0; token < sentence.size; token++) {
      if (heads[token] != Sentence.ROOT) {
        lastDependent[heads[token]] = token;
      }
    }
    BeamSearch.Handicap handicap =
        (state, move) -> move == State.SHIFT || isRight(state, move, heads) ? 0 : margin;
    State right = search.start(sentence);
    State worstRight = right;
    State worstWrong = right;
    for (int step = 0; step < BeamSearch.steps(sentence); step++) {
      int move = rightMove(right, heads, lastDependent);
      StateFeatures.extract(right, sentence, features);
      perceptron.score(features, scores);
      right = new State(right, move, right.score + scores[move], sentence);
      State best = search.advance(sentence, handicap);
      if (best.score - right.score >= worstWrong.score - worstRight.score) {
        worstRight = right;
        worstWrong = best;
      }
    }
    correct(worstRight, worstWrong, sentence);
  }

  private static boolean isRight(State state, int arcMove, int[] heads) {
    return heads[state.dependent(arcMove)] == state.governor(arcMove);
  }

  private static int rightMove(State state, int[] heads, int[] lastDependent) {
    if (state.depth < 2) {
      return State.SHIFT;
    }
    if (isRight(state, State.LEFT, heads)) {
      return State.LEFT;
    }
    boolean complete = lastDependent[state.head] < state.next;
    return complete && isRight(state, State.RIGHT, heads) ? State.RIGHT : State.SHIFT;
  }

  /** Rewards one sequence and penalises the other, from where they part. */
  private void correct(State right, State wrong, Tagged sentence) {
    int parted = 0;
    int steps = 0;
    for (State a = right, b = wrong;
        a.previous != null && b.previous != null;
        a = a.previous, b = b.previous) {
      steps++;
      parted = a.move == b.move ? parted : steps;
    }
    update(right, parted, 1, sentence);
    update(wrong, parted, -1, sentence);
  }

  private void update(State last, int steps, float amount, Tagged sentence) {
    State state = last;
    for (int step = 0; step < steps && state.previous != null; step++) {
      StateFeatures.extract(state.previous, sentence, features);
      perceptron.update(features, state.move, amount);
      state = state.previous;
    }
  }

  /** Raises dependents to their grandparents until no arcs cross, shortest offender first. */
  static int[] projective(int[] tree) {
    int[] heads = tree.clone();
    for (int token = shortestCrossing(heads); token >= 0; token = shortestCrossing(heads)) {
      heads[token] = heads[heads[token]];
    }
    return heads;
  }

  private static int shortestCrossing(int[] heads) {
    int shortest = -1;
    int shortestLength = heads.length;
    for (int token = 0; token < heads.length; token++) {
      int length = Math.abs(heads[token] - token);
      if (heads[token] != Sentence.ROOT && length < shortestLength && crosses(heads, token)) {
        shortest = token;
        shortestLength = length;
      }
    }
    return shortest;
  }

  private static boolean crosses(int[] heads, int token) {
    int head = heads[token];
    for (int inner = Math.min(head, token) + 1; inner < Math.max(head, token); inner++) {
      int ancestor = inner;
      while (ancestor != head && ancestor != Sentence.ROOT) {
        ancestor = heads[ancestor];
      }
      if (ancestor != head) {
        return true;
      }
    }
    return false;
  }
}
