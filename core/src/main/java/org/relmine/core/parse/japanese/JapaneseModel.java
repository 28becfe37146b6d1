package org.relmine.core.parse.japanese;

import java.io.DataInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.relmine.core.parse.learn.Classifier;
import org.relmine.core.parse.learn.ModelFile;

/** All that the Japanese parser has learnt. It never changes, so threads share it. */
record JapaneseModel(Vocabulary vocabulary, Classifier chunker, Classifier attacher) {
  static final ModelFile FORMAT = new ModelFile("Japanese parser", 2);

  void write(OutputStream file) throws IOException {
    FORMAT.write(
        file,
        out -> {
          vocabulary.write(out);
          chunker.write(out);
          attacher.write(out);
        });
  }

  static JapaneseModel read(InputStream file) throws IOException {
    DataInput in = FORMAT.read(file);
    return new JapaneseModel(Vocabulary.read(in), Classifier.read(in), Classifier.read(in));
  }
}
