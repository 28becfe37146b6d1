package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.relmine.core.parse.learn.Certainties;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.Features;
import org.relmine.core.parse.learn.Perceptron;

/** Decides for each word whether it starts a bunsetsu. Serves one thread. */
final class Chunker {
  static final int CLASSES = 2;

  private final Features features = new Features();
  private final float[] scores = new float[CLASSES];

  /** The index of each bunsetsu's first token, and then the number of tokens. */
  IntList boundaries(List<Token> tokens, Classifier model) {
    IntList boundaries = new IntArrayList();
    boundaries.add(0);
    for (int at = 1; at < tokens.size(); at++) {
      if (mayStart(tokens, at) && starts(tokens, at, model)) {
        boundaries.add(at);
      }
    }
    boundaries.add(tokens.size());
    return boundaries;
  }

  private boolean starts(List<Token> tokens, int at, Classifier model) {
    int certain = model.certainties().classOf(situation(tokens, at));
    if (certain >= 0) {
      return certain == 1;
    }
    describe(tokens, at);
    model.weights().score(features, scores);
    return scores[1] > scores[0];
  }

  static void count(List<Token> tokens, IntList boundaries, Certainties.Builder counts) {
    for (int at = 1; at < tokens.size(); at++) {
      if (mayStart(tokens, at)) {
        counts.add(situation(tokens, at), boundaries.contains(at) ? 1 : 0);
      }
    }
  }

  private static int situation(List<Token> tokens, int at) {
    return 31 * outline(tokens.get(at - 1)) + outline(tokens.get(at));
  }

  private static int outline(Token token) {
    return token.kind().isFunctional() ? token.word() : token.entry().subpart();
  }

  void learn(List<Token> tokens, IntList boundaries, Perceptron learner) {
    for (int at = 1; at < tokens.size(); at++) {
      if (mayStart(tokens, at)) {
        describe(tokens, at);
        learner.learn(features, boundaries.contains(at) ? 1 : 0);
      }
    }
  }

  private static boolean mayStart(List<Token> tokens, int at) {
    return tokens.get(at - 1).kind() != WordClass.OPENING && !Idioms.continues(tokens, at);
  }

  private void describe(List<Token> tokens, int at) {
    Token before = tokens.get(at - 1);
    Token here = tokens.get(at);
    Entry left = before.entry();
    Entry right = here.entry();
    int farTag = at < 2 ? 0 : tokens.get(at - 2).entry().subpart();
    int farWord = at < 2 ? 0 : tokens.get(at - 2).word();
    boolean last = at + 1 == tokens.size();
    int nextTag = last ? 0 : tokens.get(at + 1).entry().subpart();
    int nextWord = last ? 0 : tokens.get(at + 1).word();
    int leftScript = CharacterKind.of(before.last()).ordinal();
    int rightScript = CharacterKind.of(here.first()).ordinal();
    Features f = features;
    f.clear();
    f.add(left.part());
    f.add(right.part());
    f.add(left.subpart());
    f.add(right.subpart());
    f.add(before.word());
    f.add(here.word());
    f.add(left.form());
    f.add(left.part(), right.part());
    f.add(left.subpart(), right.part());
    f.add(left.part(), right.subpart());
    f.add(left.subpart(), right.subpart());
    f.add(left.form(), right.part());
    f.add(left.subpart(), left.form(), right.subpart());
    f.add(before.word(), right.part());
    f.add(before.word(), right.subpart());
    f.add(left.subpart(), here.word());
    f.add(left.form(), here.word());
    f.add(before.word(), here.word());
    f.add(before.word(), here.word(), right.form());
    f.add(farTag, left.subpart(), right.subpart());
    f.add(farTag, before.word(), right.subpart());
    f.add(farWord, before.word());
    f.add(farWord, before.word(), here.word());
    f.add(left.subpart(), right.subpart(), nextTag);
    f.add(left.part(), right.part(), nextWord);
    f.add(here.word(), nextWord);
    f.add(before.word(), here.word(), nextWord);
    f.add(left.part(), right.part(), right.form());
    f.add(leftScript, rightScript, here.spaced() ? 1 : 0);
    f.add(leftScript, rightScript, left.part(), right.part());
    f.add(before.last(), right.part());
    f.add(left.category(), right.subpart());
    f.add(left.subpart(), right.category());
    f.add(before.end() - before.start(), here.end() - here.start(), leftScript, rightScript);
    f.add(left.kind().ordinal(), right.kind().ordinal());
    f.add(left.kind().ordinal(), leftScript, rightScript);
    f.add(farTag, before.word(), nextTag, right.part());
  }
}
