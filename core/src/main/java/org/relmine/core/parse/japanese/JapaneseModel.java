package org.relmine.core.parse.japanese;

import java.io.DataInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.relmine.core.parse.learn.ModelFile;
import org.relmine.core.parse.learn.Weights;

/** All that the Japanese parser has learnt. It never changes, so threads share it. */
record JapaneseModel(Weights chunker, Weights attacher) {
  static final ModelFile FORMAT = new ModelFile("Japanese parser", 1);

  void write(OutputStream file) throws IOException {
    FORMAT.write(
        file,
        out -> {
          chunker.write(out);
          attacher.write(out);
        });
  }

  static JapaneseModel read(InputStream file) throws IOException {
    DataInput in = FORMAT.read(file);
    return new JapaneseModel(Weights.read(in), Weights.read(in));
  }
}
