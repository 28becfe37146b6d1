package org.relmine.core.tag;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.relmine.avro.FeaturedDocument;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledDocument;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.Unit;
import org.relmine.core.text.StoredParses;

/**
 * A labelled document, ready to learn from or to score on.
 *
 * @param known the tags that its source uses
 * @param features for each token of the document
 * @param labels as ranges of those tokens; one that cuts a token takes all of it
 */
public record Example(
    LabelledDocument document,
    List<Sentence> sentences,
    Set<String> known,
    int[][] features,
    List<Label> labels) {
  /** In input order, with a document's second reading after its first. */
  public static final Comparator<LabelledDocument> ORDER =
      Comparator.comparingInt(LabelledDocument::getNumber)
          .thenComparing(LabelledDocument::getReanalysed);

  public static FeaturedDocument featured(LabelledDocument document, TokenFeatures extractor)
      throws IOException {
    List<int[]> features = new ArrayList<>();
    for (Sentence sentence : StoredParses.unpack(document.getParse())) {
      IntStream.range(0, sentence.size())
          .mapToObj(extractor.of(sentence, document.getGiven()))
          .forEach(features::add);
    }
    int size = features.stream().mapToInt(token -> 1 + token.length).sum();
    ByteBuffer bytes = ByteBuffer.allocate(size * Integer.BYTES);
    IntBuffer ints = bytes.asIntBuffer();
    features.forEach(token -> ints.put(token.length).put(token));
    return new FeaturedDocument(document, bytes);
  }

  public static Example of(FeaturedDocument stored, Set<String> known) throws IOException {
    List<Sentence> sentences = StoredParses.unpack(stored.getDocument().getParse());
    int[][] features = new int[sentences.stream().mapToInt(Sentence::size).sum()][];
    IntBuffer ints = stored.getFeatures().asIntBuffer();
    for (int token = 0; token < features.length; token++) {
      features[token] = new int[ints.get()];
      ints.get(features[token]);
    }
    Positions positions = new Positions(sentences);
    List<Label> labels =
        stored.getDocument().getLabels().stream()
            .map(positions::inTokens)
            .filter(label -> label.getStart() < label.getEnd())
            .toList();
    return new Example(stored.getDocument(), sentences, known, features, labels);
  }

  /** Whether cross-validation keeps the document out of training. */
  public static boolean isLeftOut(LabelledDocument document, Setting.Source settings) {
    int folds = TaggerSettings.FOLDS.from(settings);
    return folds > 1 && document.getNumber() % folds == TaggerSettings.FOLD.from(settings) - 1;
  }

  /** What is clustered of it. */
  public List<Sparse> units(Setting.Source settings) {
    return TaggerSettings.UNIT.from(settings) == Unit.DOCUMENT
        ? List.of(Sparse.ofDocument(sentences, TaggerSettings.FEATURES.from(settings)))
        : Arrays.stream(features).map(Sparse::ofContext).toList();
  }

  /** The span with this tag that each token is in, or null. Of nested ones it is the outer. */
  Label[] spansByToken(String tag) {
    Label[] spans = new Label[features.length];
    labels.stream()
        .filter(label -> label.getTag().equals(tag))
        .sorted(Comparator.comparingInt(label -> label.getEnd() - label.getStart()))
        .forEach(label -> Arrays.fill(spans, label.getStart(), label.getEnd(), label));
    return spans;
  }
}
