package org.relmine.reducers.words;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.junit.Test;
import org.relmine.avro.VocabularyEntry;
import org.relmine.core.settings.WordSettings;
import org.relmine.reducers.AvroReduce;

public class VocabularyReducerTest {
  @Test
  public void keepsTheWordsThatReachTheCutOff() throws IOException {
    assertEquals(
        List.of(new VocabularyEntry(3L, "write", 0)),
        new AvroReduce<>(new VocabularyReducer(), VocabularyEntry.class)
            .set(WordSettings.MIN_COUNT, 3)
            .input(new Text("pen"), AvroReduce.counts(2))
            .input(new Text("write"), AvroReduce.counts(1, 2))
            .records(VocabularyEntry.class));
  }
}
