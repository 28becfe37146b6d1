package org.relmine.core.parse.english;

import java.util.List;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.learn.Certainties;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.Features;
import org.relmine.core.parse.learn.Perceptron;
import org.relmine.core.parse.learn.Scorer;
import org.relmine.core.parse.learn.Weights;

/** Tags greedily from left to right. An instance serves one thread. */
final class Tagger {
  /** A runner-up within this many weight updates of the winner is passed on to the parser. */
  private static final float CLOSE_CALL = 20;

  private final List<Tag> tagSet;
  private final Classifier classifier;
  private final int properNoun;
  private final Features features = new Features();
  private final float[] scores;

  /** A sentence and its right tags; -1 stands for one outside the tag set. */
  record Example(Tokens tokens, int[] tags) {}

  Tagger(List<Tag> tagSet, Classifier classifier) {
    this.tagSet = tagSet;
    this.classifier = classifier;
    properNoun = tagSet.indexOf(new Tag(PartOfSpeech.PROPN, "NNP"));
    scores = new float[tagSet.size()];
  }

  Tagged tag(Tokens tokens) {
    int[] tags = new int[tokens.size()];
    int[] alternatives = new int[tokens.size()];
    for (int i = 0; i < tags.length; i++) {
      Word word = tokens.word(i);
      boolean named = tokens.inTitle()[i] && QuotedTitles.isName(word);
      tags[i] = named ? properNoun : classifier.certainties().classOf(situation(word));
      alternatives[i] = tags[i];
      if (tags[i] >= 0) {
        continue;
      }
      extract(tokens, i, tags, features);
      classifier.weights().score(features, scores);
      tags[i] = Scorer.best(scores, -1);
      int second = Scorer.best(scores, tags[i]);
      boolean close = second >= 0 && scores[tags[i]] - scores[second] < CLOSE_CALL;
      alternatives[i] = close ? second : tags[i];
    }
    return new Tagged(tokens, tags, alternatives, tagSet);
  }

  static Classifier train(List<Example> examples, int classes, Perceptron.Plan plan, long seed) {
    Perceptron perceptron = new Perceptron(classes, plan, seed);
    Features features = new Features();
    Certainties.Builder certainties = new Certainties.Builder();
    for (Example example : examples) {
      for (int i = 0; i < example.tags().length; i++) {
        certainties.add(situation(example.tokens().word(i)), example.tags()[i]);
      }
    }
    Weights weights =
        perceptron.train(
            examples,
            example -> {
              // Its own guesses are the history, as they will be in use.
              int[] guesses = new int[example.tags().length];
              for (int i = 0; i < guesses.length; i++) {
                extract(example.tokens(), i, guesses, features);
                int truth = example.tags()[i];
                guesses[i] = truth < 0 ? -1 : perceptron.learn(features, truth);
              }
            });
    return new Classifier(certainties.build(), weights);
  }

  private static int situation(Word word) {
    return Spelling.extend(word.lower(), word.shape());
  }

  private static void extract(Tokens tokens, int i, int[] tags, Features f) {
    Word word = tokens.word(i);
    Word previous = tokens.word(i - 1);
    Word next = tokens.word(i + 1);
    Word afterNext = tokens.word(i + 2);
    int tag1 = i > 0 ? tags[i - 1] : -2;
    int tag2 = i > 1 ? tags[i - 2] : -2;
    int first = i == 0 ? 1 : 0;
    f.clear();
    f.add(word.lower());
    f.add(word.lower(), word.shape(), first);
    f.add(word.shape(), tokens.spacing()[i], tokens.enclosure()[i]);
    f.add(word.shape(), word.capitalShare(), first, tokens.casing());
    f.add(word.prefix1());
    f.add(word.prefix3());
    f.add(word.suffix1(), word.shape());
    f.add(word.suffix2());
    f.add(word.suffix3());
    f.add(word.suffix4());
    f.add(word.cluster());
    f.add(word.lowerCluster());
    f.add(word.broadCluster(), word.shape());
    f.add(tag1);
    f.add(tag1, tag2);
    f.add(tag1, word.lower());
    f.add(tag1, word.broadCluster());
    f.add(tag1, word.suffix2());
    f.add(tag1, next.broadCluster());
    f.add(previous.lower());
    f.add(previous.cluster());
    f.add(previous.lower(), word.lower());
    f.add(tokens.word(i - 2).lower());
    f.add(next.lower());
    f.add(next.cluster());
    f.add(next.suffix2());
    f.add(word.lower(), next.lower());
    f.add(word.lower(), next.broadCluster());
    f.add(word.lower(), afterNext.broadCluster());
    f.add(word.broadCluster(), next.broadCluster());
    f.add(next.broadCluster(), afterNext.broadCluster());
    f.add(afterNext.cluster());
    f.add(previous.shape(), word.shape(), next.shape());
  }
}
