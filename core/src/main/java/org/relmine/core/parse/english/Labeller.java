package org.relmine.core.parse.english;

import java.util.Arrays;
import java.util.List;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Certainties;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.Features;
import org.relmine.core.parse.learn.Perceptron;
import org.relmine.core.parse.learn.Scorer;
import org.relmine.core.parse.learn.Weights;

/**
 * Names the arcs of a finished tree from left to right. With the whole tree in view it can tell a
 * passive subject by an auxiliary that comes later. An instance serves one thread.
 */
final class Labeller {
  static final String ROOT_LABEL = "root";

  private final List<String> labelSet;
  private final Classifier classifier;
  private final Features features = new Features();
  private final float[] scores;

  /** A tree and its right labels; -1 stands for one outside the label set. */
  record Example(Tagged sentence, int[] heads, int[] labels) {}

  Labeller(List<String> labelSet, Classifier classifier) {
    this.labelSet = labelSet;
    this.classifier = classifier;
    scores = new float[labelSet.size()];
  }

  String[] label(Tagged sentence, int[] heads) {
    Tree tree = new Tree(sentence, heads);
    String[] labels = new String[heads.length];
    for (int token = 0; token < heads.length; token++) {
      if (heads[token] == Sentence.ROOT) {
        labels[token] = ROOT_LABEL;
      } else {
        tree.label[token] = choose(tree, token);
        labels[token] = labelSet.get(tree.label[token]);
      }
    }
    return labels;
  }

  private int choose(Tree tree, int token) {
    int certain = classifier.certainties().classOf(situation(tree.sentence, tree.heads, token));
    if (certain >= 0) {
      return certain;
    }
    tree.extract(token, features);
    classifier.weights().score(features, scores);
    return Scorer.best(scores, -1);
  }

  /** The tags at both ends of the arc and its direction, with the word if it is a preposition. */
  private static int situation(Tagged sentence, int[] heads, int token) {
    int word = sentence.is(token, PartOfSpeech.ADP) ? sentence.word[token] : 0;
    int head = 2 * sentence.universal[heads[token]] + (token < heads[token] ? 0 : 1);
    return Spelling.extend(Spelling.extend(word, sentence.tag[token]), head);
  }

  static Classifier train(List<Example> examples, int classes, Perceptron.Plan plan, long seed) {
    Perceptron perceptron = new Perceptron(classes, plan, seed);
    Features features = new Features();
    Certainties.Builder certainties = new Certainties.Builder();
    for (Example example : examples) {
      for (int token = 0; token < example.heads().length; token++) {
        if (example.heads()[token] != Sentence.ROOT) {
          certainties.add(
              situation(example.sentence(), example.heads(), token), example.labels()[token]);
        }
      }
    }
    Weights weights =
        perceptron.train(
            examples,
            example -> {
              Tree tree = new Tree(example.sentence(), example.heads());
              for (int token = 0; token < example.heads().length; token++) {
                if (example.labels()[token] >= 0 && example.heads()[token] != Sentence.ROOT) {
                  tree.extract(token, features);
                  tree.label[token] = perceptron.learn(features, example.labels()[token]);
                }
              }
            });
    return new Classifier(certainties.build(), weights);
  }

  /** Each token's relatives. The last index stands for a missing token. */
  private static final class Tree {
    final int[] label;
    private final Tagged sentence;
    private final int[] heads;
    private final int[] firstChild;
    private final int[] previousSibling;
    private final int[] nextSibling;
    private final int[] marker;
    private final int[] auxiliary;
    private final int[] leftTags;

    Tree(Tagged sentence, int[] heads) {
      this.sentence = sentence;
      this.heads = heads;
      label = filled(-1);
      firstChild = filled(sentence.size);
      previousSibling = filled(sentence.size);
      nextSibling = filled(sentence.size);
      marker = filled(sentence.size);
      auxiliary = filled(sentence.size);
      leftTags = filled(0);
      for (int token = heads.length - 1; token >= 0; token--) {
        if (heads[token] != Sentence.ROOT) {
          link(token, heads[token]);
        }
      }
    }

    private int[] filled(int value) {
      int[] array = new int[sentence.size + 1];
      Arrays.fill(array, value);
      return array;
    }

    private void link(int token, int head) {
      if (!sentence.is(token, PartOfSpeech.PUNCT)) {
        nextSibling[token] = firstChild[head];
        previousSibling[firstChild[head]] = token;
        firstChild[head] = token;
      }
      if (token < head) {
        leftTags[head] |= 1 << sentence.universal[token];
        marker[head] = State.isMarker(sentence, token) ? token : marker[head];
        if (auxiliary[head] == sentence.size && sentence.is(token, PartOfSpeech.AUX)) {
          auxiliary[head] = token;
        }
      }
    }

    void extract(int token, Features f) {
      int[] word = sentence.word;
      int[] tag = sentence.tag;
      int[] universal = sentence.universal;
      int head = heads[token];
      int side = token < head ? 0 : 1;
      int own = 2 * universal[token] + side;
      int pair = 64 * universal[head] + own;
      int mark = word[marker[token]];
      f.clear();
      f.add(tag[token], tag[head], side);
      f.add(word[token], own);
      f.add(word[token], pair);
      f.add(tag[token], sentence.alternative[token], side);
      if (sentence.is(token, PartOfSpeech.PUNCT)) {
        return;
      }
      f.add(word[head], own);
      f.add(sentence.cluster[token], side);
      f.add(sentence.cluster[head], own);
      f.add(sentence.broadCluster[token], sentence.broadCluster[head], side);
      f.add(word[token], word[head]);
      f.add(tag[head], sentence.alternative[head], own);
      f.add(pair, Tagged.grade(Math.abs(head - token)));
      f.add(pair, mark);
      f.add(mark, tag[head], side);
      f.add(mark, word[head], own);
      f.add(pair, leftTags[token]);
      f.add(pair, leftTags[head]);
      f.add(own, tag[head], word[auxiliary[head]]);
      f.add(pair, tag[token], word[auxiliary[token]]);
      f.add(pair, label[previousSibling[token]]);
      f.add(pair, tag[nextSibling[token]], nextSibling[token] < head ? 1 : 0);
      f.add(own, word[head], universal[nextSibling[token]]);
      f.add(pair, label[head], heads[head] == Sentence.ROOT ? -1 : universal[heads[head]]);
      f.add(own, tag[sentence.before(token)], tag[token + 1]);
      f.add(pair, word[firstChild[token]]);
      f.add(pair, word[sentence.before(Math.min(token, firstChild[token]))]);
      f.add(pair, sentence.tokens.word(token).shape(), sentence.tokens.word(head).shape());
      for (int child = firstChild[token]; child < sentence.size; child = nextSibling[child]) {
        f.addToBag(0, pair, child < token ? label[child] : -2, child < token ? 0 : tag[child]);
      }
      if (side == 1) {
        f.addToBag(1, pair, word[marker[nextSibling[token]]], mark);
      }
    }
  }
}
