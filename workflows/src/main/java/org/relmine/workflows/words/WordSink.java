package org.relmine.workflows.words;

import java.io.IOException;

/** Takes the word vectors. */
interface WordSink {
  void append(String text, int entity, float[] vector) throws IOException;
}
