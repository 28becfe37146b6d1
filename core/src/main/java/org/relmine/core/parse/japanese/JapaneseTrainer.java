package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.relmine.core.InputException;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Certainties;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.Perceptron;

/** Learns from a treebank's bunsetsu, laid over the tokeniser's own words, mistakes included. */
final class JapaneseTrainer {
  private static final Perceptron.Plan CHUNKER = new Perceptron.Plan(5, 10, 6, 0.15, 16);
  private static final Perceptron.Plan ATTACHER = new Perceptron.Plan(5, 10, 0, 0.2, 18);
  private static final long SEED = 1;

  private record Example(List<Token> tokens, IntList boundaries, List<Bunsetsu> bunsetsu) {}

  private JapaneseTrainer() {}

  static JapaneseModel train(
      List<Sentence> treebank, List<String> corpus, Consumer<String> progress) {
    Tokeniser tokeniser = new Tokeniser();
    List<Example> examples = new ArrayList<>();
    treebank.forEach(sentence -> example(sentence, tokeniser).ifPresent(examples::add));
    if (examples.stream().noneMatch(example -> example.bunsetsu().size() > 1)) {
      throw new InputException("there is no tree to learn from", "give a .knp treebank");
    }
    progress.accept("learning from " + examples.size() + " of " + treebank.size() + " sentences");
    Classifier chunker = trainChunker(examples);
    Classifier attacher = trainAttacher(examples);
    progress.accept("counting words in " + corpus.size() + " sentences");
    return new JapaneseModel(vocabulary(corpus, tokeniser, chunker), chunker, attacher);
  }

  private static Classifier trainChunker(List<Example> examples) {
    Certainties.Builder counts = new Certainties.Builder();
    examples.forEach(e -> Chunker.count(e.tokens(), e.boundaries(), counts));
    Chunker chunker = new Chunker();
    Perceptron learner = new Perceptron(Chunker.CLASSES, CHUNKER, SEED);
    return new Classifier(
        counts.build(),
        learner.train(examples, e -> chunker.learn(e.tokens(), e.boundaries(), learner)));
  }

  private static Classifier trainAttacher(List<Example> examples) {
    Certainties.Builder counts = new Certainties.Builder();
    examples.forEach(e -> Attacher.count(e.tokens(), e.boundaries(), e.bunsetsu(), counts));
    Certainties certainties = counts.build();
    Attacher attacher = new Attacher();
    Perceptron learner = new Perceptron(Attacher.CLASSES, ATTACHER, SEED);
    return new Classifier(
        certainties,
        learner.train(
            examples,
            e -> attacher.learn(e.tokens(), e.boundaries(), e.bunsetsu(), certainties, learner)));
  }

  private static Vocabulary vocabulary(List<String> corpus, Tokeniser tokeniser, Classifier model) {
    Chunker chunker = new Chunker();
    VocabularyBuilder vocabulary = new VocabularyBuilder();
    for (String sentence : corpus) {
      List<Token> tokens = tokeniser.tokenise(sentence, Brackets.asides(sentence));
      if (!tokens.isEmpty()) {
        vocabulary.add(sentence, tokens, chunker.boundaries(tokens, model));
      }
    }
    return vocabulary.build();
  }

  /** Nothing if a word lies across two bunsetsu, or a head is not to the right. */
  private static Optional<Example> example(Sentence sentence, Tokeniser tokeniser) {
    List<Token> tokens = tokeniser.tokenise(sentence.text(), 0, sentence.text().length());
    List<Integer> starts = tokens.stream().map(Token::start).toList();
    List<Bunsetsu> all = Bunsetsu.of(sentence);
    IntList boundaries = new IntArrayList();
    for (int i = 0; i < all.size(); i++) {
      boundaries.add(starts.indexOf(sentence.starts()[all.get(i).start()]));
      if (boundaries.getInt(i) < 0 || (i < all.size() - 1 && all.get(i).head() <= i)) {
        return Optional.empty();
      }
    }
    boundaries.add(tokens.size());
    return Optional.of(new Example(tokens, boundaries, all));
  }
}
