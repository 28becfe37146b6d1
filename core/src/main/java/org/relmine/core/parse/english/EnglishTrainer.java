package org.relmine.core.parse.english;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.Perceptron.Plan;
import org.relmine.core.parse.learn.Weights;

/** Trains an English model on one thread. The same data in the same order give the same model. */
final class EnglishTrainer {
  private static final long SEED = 1;
  private static final int FOLDS = 5;
  private static final int BEAM_WIDTH = 6;

  /** The most classes whose weights fit one cache line. */
  private static final int MOST_CLASSES = 62;

  private static final Plan TAGGER = new Plan(3, 8, 20, 0.25, 16);
  private static final Plan MOVES = new Plan(2, 15, 30, 0.1, 18);
  private static final Plan LABELLER = new Plan(3, 6, 15, 0.2, 15);

  private EnglishTrainer() {}

  static EnglishModel train(List<Sentence> original, Lexicon lexicon, Consumer<String> progress) {
    List<Sentence> treebank = TitleExamples.addTo(original, SEED);
    List<Tag> tags = tagSet(treebank);
    List<Tagger.Example> tagExamples =
        treebank.stream().map(sentence -> tagExample(sentence, tags, lexicon)).toList();
    progress.accept("training the tagger");
    Classifier tagger = Tagger.train(tagExamples, tags.size(), TAGGER, SEED);
    progress.accept("tagging the treebank");
    List<Tagged> tagged = tagHeldOut(tagExamples, tags);

    List<String> labels = labelSet(treebank);
    List<BeamTrainer.Example> trees = new ArrayList<>();
    List<Labeller.Example> labelled = new ArrayList<>();
    for (int i = 0; i < treebank.size(); i++) {
      Sentence gold = treebank.get(i);
      int[] numbers = Arrays.stream(gold.labels()).mapToInt(labels::indexOf).toArray();
      trees.add(new BeamTrainer.Example(tagged.get(i), BeamTrainer.projective(gold.heads())));
      labelled.add(new Labeller.Example(tagged.get(i), gold.heads(), numbers));
    }
    progress.accept("training the parser");
    Weights moveWeights = new BeamTrainer(MOVES, BEAM_WIDTH, SEED).train(trees);
    progress.accept("training the labeller");
    Classifier labeller = Labeller.train(labelled, labels.size(), LABELLER, SEED);
    return new EnglishModel(
        lexicon, Lemmatiser.train(treebank), tags, tagger, moveWeights, labels, labeller);
  }

  private static List<Tag> tagSet(List<Sentence> treebank) {
    List<Tag> tags =
        Frequencies.commonestFirst(
            treebank.stream()
                .flatMap(gold -> IntStream.range(0, gold.size()).mapToObj(i -> Tag.of(gold, i))));
    return tags.stream().limit(MOST_CLASSES).toList();
  }

  private static List<String> labelSet(List<Sentence> treebank) {
    return Frequencies.commonestFirst(
            treebank.stream().flatMap(gold -> Arrays.stream(gold.labels())))
        .stream()
        .filter(label -> !label.equals(Labeller.ROOT_LABEL))
        .limit(MOST_CLASSES)
        .toList();
  }

  private static Tagger.Example tagExample(Sentence gold, List<Tag> tags, Lexicon lexicon) {
    return new Tagger.Example(
        Tokens.of(gold.text(), gold.starts(), gold.ends(), lexicon::word),
        IntStream.range(0, gold.size()).map(i -> tags.indexOf(Tag.of(gold, i))).toArray());
  }

  /** Tags each part with a tagger that never saw it, so that the parser learns from real errors. */
  private static List<Tagged> tagHeldOut(List<Tagger.Example> examples, List<Tag> tags) {
    Plan oneRun =
        new Plan(1, TAGGER.epochs(), TAGGER.margin(), TAGGER.dropout(), TAGGER.slotBits());
    List<Tagged> tagged = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int from = examples.size() * fold / FOLDS;
      int to = examples.size() * (fold + 1) / FOLDS;
      List<Tagger.Example> others = new ArrayList<>(examples);
      others.subList(from, to).clear();
      Tagger tagger = new Tagger(tags, Tagger.train(others, tags.size(), oneRun, SEED));
      examples.subList(from, to).forEach(example -> tagged.add(tagger.tag(example.tokens())));
    }
    return tagged;
  }
}
