package org.relmine.mappers.words;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.WordSequence;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.text.Digests;
import org.relmine.core.text.StoredParses;
import org.relmine.core.words.ContentWords;
import org.relmine.mappers.entities.EntityTable;

/** Keys the words of each sentence by its text, so that copies meet and the order is shuffled. */
public final class WordSequenceMapper
    extends Mapper<AvroKey<ParsedDocument>, NullWritable, LongWritable, AvroValue<WordSequence>> {
  private EntityFinder finder;

  @Override
  protected void setup(Context context) throws IOException {
    finder = EntityTable.load(context.getConfiguration());
  }

  @Override
  protected void map(AvroKey<ParsedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (Sentence sentence : StoredParses.unpack(key.datum())) {
      List<String> words = ContentWords.of(sentence, finder);
      if (words.size() > 1) {
        long digest = Digests.of(sentence.text());
        context.write(new LongWritable(digest), new AvroValue<>(new WordSequence(digest, words)));
      }
    }
  }
}
