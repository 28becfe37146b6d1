package org.relmine.core.parse.english;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.relmine.core.InputException;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.ParserModels;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.train.TrainingFiles;

/** Models of the English parser, which learn from CoNLL-U treebanks and raw corpora. */
public final class EnglishModels extends ParserModels {
  public EnglishModels() {
    super(EnglishModel.FORMAT, "english.model");
  }

  @Override
  public Supplier<Parser> read(InputStream in) throws IOException {
    EnglishModel model = EnglishModel.read(in);
    return () -> new EnglishParser(model);
  }

  @Override
  public void train(List<Path> files, Consumer<String> progress, OutputStream out)
      throws IOException {
    List<Sentence> treebank = new ArrayList<>();
    Lexicon.Builder corpus = new Lexicon.Builder();
    for (Path file : files) {
      progress.accept("reading " + file);
      if (TrainingFiles.isTreebank(file, ".conllu")) {
        treebank.addAll(TrainingFiles.conllu(file));
      } else {
        TrainingFiles.forEachParagraph(file, corpus::add);
      }
    }
    if (treebank.stream().noneMatch(sentence -> sentence.size() > 1)) {
      throw new InputException("there is no tree to learn from", "give a .conllu treebank");
    }
    treebank.forEach(sentence -> corpus.add(sentence.text()));
    progress.accept("clustering words");
    EnglishTrainer.train(treebank, corpus.build(), progress).write(out);
  }

  @Override
  public String scoreHeader() {
    return Accuracy.HEADER;
  }

  @Override
  public String score(Path treebank, Parser parser) throws IOException {
    return Accuracy.row(TrainingFiles.conllu(treebank), parser);
  }
}
