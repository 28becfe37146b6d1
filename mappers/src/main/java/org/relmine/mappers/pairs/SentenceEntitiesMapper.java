package org.relmine.mappers.pairs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.SentenceEntities;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.core.phrase.References;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.text.SentenceKey;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.entities.EntityTable;

/**
 * Keys the entities of each sentence that holds a pair by its text, so that copies meet. "It lies
 * in France" is no copy where "it" is something else.
 */
public final class SentenceEntitiesMapper
    extends Mapper<
        AvroKey<ParsedDocument>, NullWritable, LongWritable, AvroValue<SentenceEntities>> {
  private EntityFinder finder;
  private int namesNeeded;
  private Supplier<References> newReferences;

  @Override
  protected void setup(Context context) throws IOException {
    finder = EntityTable.load(context.getConfiguration());
    newReferences = References.of(context.getConfiguration()::get);
    namesNeeded = PairSettings.NAMES.from(context.getConfiguration()::get);
  }

  @Override
  protected void map(AvroKey<ParsedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    References references = newReferences.get();
    for (Sentence sentence : StoredParses.unpack(key.datum())) {
      List<Span> phrases = references.resolve(sentence, finder.phrases(sentence));
      if (phrases.size() > EntityFinder.MOST_PHRASES) {
        context.getCounter(PhraseCount.CROWDED_SENTENCES).increment(1);
        continue;
      }
      long referents = 0;
      List<Integer> names = new ArrayList<>();
      List<Integer> others = new ArrayList<>();
      for (Span phrase : phrases) {
        int id = phrase.specific() || namesNeeded < 2 ? finder.id(phrase) : EntityFinder.NO_ENTITY;
        referents += phrase.sort() == Span.Sort.REFERENCE ? id + 1 : 0;
        List<Integer> kind = phrase.specific() ? names : others;
        if (id != EntityFinder.NO_ENTITY && !kind.contains(id)) {
          kind.add(id);
        }
      }
      others.removeAll(names);
      if (names.size() >= namesNeeded && names.size() + others.size() >= 2) {
        context.write(
            new LongWritable(SentenceKey.of(sentence.text()) + referents),
            new AvroValue<>(new SentenceEntities(names, others)));
      }
    }
  }
}
