package org.relmine.core.parse.english;

import java.io.DataInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.ModelFile;
import org.relmine.core.parse.learn.Weights;

/** All that the English parser has learnt. It never changes, so threads share it. */
record EnglishModel(
    Lexicon lexicon,
    Lemmatiser lemmatiser,
    List<Tag> tags,
    Classifier tagger,
    Weights moveWeights,
    List<String> labels,
    Classifier labeller) {
  static final ModelFile FORMAT = new ModelFile("English parser", 2);

  void write(OutputStream file) throws IOException {
    FORMAT.write(
        file,
        out -> {
          lexicon.write(out);
          lemmatiser.write(out);
          ModelFile.writeStrings(tags.stream().map(Tag::name).toList(), out);
          tagger.write(out);
          moveWeights.write(out);
          ModelFile.writeStrings(labels, out);
          labeller.write(out);
        });
  }

  static EnglishModel read(InputStream file) throws IOException {
    DataInput in = FORMAT.read(file);
    return new EnglishModel(
        Lexicon.read(in),
        Lemmatiser.read(in),
        ModelFile.readStrings(in).stream().map(Tag::parse).toList(),
        Classifier.read(in),
        Weights.read(in),
        ModelFile.readStrings(in),
        Classifier.read(in));
  }
}
