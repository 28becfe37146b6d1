package org.relmine.core.parse.english;

import java.util.Arrays;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Features;
import org.relmine.core.parse.learn.Scorer;

/**
 * Finds a projective tree with one root, in time linear in the sentence's length, by following the
 * few best sequences of moves. An instance serves one thread.
 */
final class BeamSearch {
  private final Scorer scorer;
  private final int width;
  private final float reach;
  private final Features features = new Features();
  private final float[] scores = new float[State.MOVES];
  private final State[] beam;
  private final State[] sources;
  private final int[] moves;
  private final float[] totals;
  private int size;
  private int candidates;

  /** Adds to a move's score; training makes wrong moves look better, to win a margin over them. */
  interface Handicap {
    float of(State state, int move);
  }

  /**
   * Prepares a search.
   *
   * @param width the most sequences to follow
   * @param reach a sequence that trails the best by more is dropped, so easy stretches cost less
   */
  BeamSearch(Scorer scorer, int width, float reach) {
    this.scorer = scorer;
    this.width = width;
    this.reach = reach;
    beam = new State[width];
    sources = new State[width + 1];
    moves = new int[width + 1];
    totals = new float[width + 1];
  }

  int[] heads(Tagged sentence) {
    int[] heads = new int[sentence.size];
    State best = start(sentence);
    for (int step = 0; step < steps(sentence); step++) {
      best = advance(sentence, (state, move) -> 0);
    }
    Arrays.fill(heads, Sentence.ROOT);
    for (State state = best; state.previous != null; state = state.previous) {
      if (state.move != State.SHIFT) {
        heads[state.previous.dependent(state.move)] = state.previous.governor(state.move);
      }
    }
    return heads;
  }

  /** Every token is shifted, and all but the root are attached. */
  static int steps(Tagged sentence) {
    return 2 * sentence.size - 1;
  }

  State start(Tagged sentence) {
    beam[0] = new State(sentence.size);
    size = 1;
    return beam[0];
  }

  /** Extends the sequences by one move, and returns the best. */
  State advance(Tagged sentence, Handicap handicap) {
    candidates = 0;
    for (int i = 0; i < size; i++) {
      State state = beam[i];
      StateFeatures.extract(state, sentence, features);
      scorer.score(features, scores);
      for (int move = 0; move < State.MOVES; move++) {
        if (state.allows(move, sentence)) {
          offer(state, move, state.score + scores[move] + handicap.of(state, move));
        }
      }
    }
    for (size = 0; size < candidates && totals[0] - totals[size] <= reach; size++) {
      beam[size] = new State(sources[size], moves[size], totals[size], sentence);
    }
    return beam[0];
  }

  private void offer(State source, int move, float total) {
    int place = candidates;
    for (; place > 0 && totals[place - 1] < total; place--) {
      sources[place] = sources[place - 1];
      moves[place] = moves[place - 1];
      totals[place] = totals[place - 1];
    }
    sources[place] = source;
    moves[place] = move;
    totals[place] = total;
    candidates = Math.min(width, candidates + 1);
  }
}
