package org.relmine.core.parse.learn;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The two halves of a trained classifier: a look-up for sure cases, and weights for the others. */
public record Classifier(Certainties certainties, Weights weights) {
  public void write(DataOutput out) throws IOException {
    certainties.write(out);
    weights.write(out);
  }

  public static Classifier read(DataInput in) throws IOException {
    return new Classifier(Certainties.read(in), Weights.read(in));
  }
}
