package org.relmine.core.text;

import static org.junit.Assert.assertArrayEquals;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.avro.ParsedDocument;
import org.relmine.core.Trees;
import org.relmine.core.parse.Sentence;

public class StoredParsesTest {
  @Test
  public void anyDocumentComesBackFromItsBytesUnchanged() throws IOException {
    Random random = new Random(1);
    for (int document = 0; document < 200; document++) {
      List<Sentence> sentences =
          Stream.generate(() -> Trees.random(random, 1 + random.nextInt(200)))
              .limit(random.nextInt(4))
              .toList();
      ParsedDocument stored =
          ParsedDocument.fromByteBuffer(StoredParses.pack("id", sentences).toByteBuffer());
      assertArrayEquals(fields(sentences), fields(StoredParses.unpack(stored)));
    }
  }

  private static Object[] fields(List<Sentence> sentences) {
    return sentences.stream()
        .map(
            s ->
                new Object[] {
                  s.text(),
                  s.starts(),
                  s.ends(),
                  s.lemmas(),
                  s.partsOfSpeech(),
                  s.tags(),
                  s.heads(),
                  s.labels()
                })
        .toArray();
  }
}
