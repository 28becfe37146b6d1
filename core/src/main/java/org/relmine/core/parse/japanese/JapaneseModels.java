package org.relmine.core.parse.japanese;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.ParserModels;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.train.TrainingFiles;

/** Models of the Japanese parser, which learn from KNP treebanks and raw corpora. */
public final class JapaneseModels extends ParserModels {
  public JapaneseModels() {
    super(JapaneseModel.FORMAT, "japanese.model");
  }

  @Override
  public Supplier<Parser> read(InputStream in) throws IOException {
    JapaneseModel model = JapaneseModel.read(in);
    return () -> new JapaneseParser(model);
  }

  Vocabulary shippedVocabulary() {
    return fromShipped(in -> JapaneseModel.read(in).vocabulary());
  }

  @Override
  public void train(List<Path> files, Consumer<String> progress, OutputStream out)
      throws IOException {
    List<Sentence> treebank = new ArrayList<>();
    List<String> corpus = new ArrayList<>();
    for (Path file : files) {
      progress.accept("reading " + file);
      if (TrainingFiles.isTreebank(file, ".knp")) {
        treebank.addAll(TrainingFiles.knp(file));
      } else {
        TrainingFiles.forEachParagraph(
            file, paragraph -> corpus.addAll(SentenceSplitter.split(paragraph)));
      }
    }
    JapaneseTrainer.train(treebank, corpus, progress).write(out);
  }

  @Override
  public String scoreHeader() {
    return Accuracy.HEADER;
  }

  @Override
  public String score(Path treebank, Parser parser) throws IOException {
    return Accuracy.row(TrainingFiles.knp(treebank), parser);
  }
}
