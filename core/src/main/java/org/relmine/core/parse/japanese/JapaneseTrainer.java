package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.relmine.core.InputException;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Perceptron;
import org.relmine.core.parse.learn.Weights;

/** Learns from a treebank's bunsetsu, laid over the tokeniser's own words, mistakes included. */
final class JapaneseTrainer {
  private static final Perceptron.Plan CHUNKER = new Perceptron.Plan(3, 6, 15, 0.25, 17);
  private static final Perceptron.Plan ATTACHER = new Perceptron.Plan(3, 6, 0, 0.15, 19);
  private static final long SEED = 1;

  private record Example(List<Token> tokens, IntList boundaries, List<Bunsetsu> bunsetsu) {}

  private JapaneseTrainer() {}

  static JapaneseModel train(List<Sentence> treebank, Consumer<String> progress) {
    Tokeniser tokeniser = new Tokeniser();
    List<Example> examples = new ArrayList<>();
    treebank.forEach(sentence -> example(sentence, tokeniser).ifPresent(examples::add));
    if (examples.stream().noneMatch(example -> example.bunsetsu().size() > 1)) {
      throw new InputException("there is no tree to learn from", "give a .knp treebank");
    }
    progress.accept("learning from " + examples.size() + " of " + treebank.size() + " sentences");
    Chunker chunker = new Chunker();
    Perceptron chunking = new Perceptron(Chunker.CLASSES, CHUNKER, SEED);
    Weights chunkWeights =
        chunking.train(examples, e -> chunker.learn(e.tokens(), e.boundaries(), chunking));
    Attacher attacher = new Attacher();
    Perceptron attaching = new Perceptron(Attacher.CLASSES, ATTACHER, SEED);
    return new JapaneseModel(
        chunkWeights,
        attaching.train(
            examples, e -> attacher.learn(e.tokens(), e.boundaries(), e.bunsetsu(), attaching)));
  }

  /** Nothing if a word lies across two bunsetsu, or a head is not to the right. */
  private static Optional<Example> example(Sentence sentence, Tokeniser tokeniser) {
    Spelling spelling = new Spelling();
    spelling.append(sentence.text(), 0, sentence.text().length());
    List<Token> tokens = tokeniser.tokenise(spelling);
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
