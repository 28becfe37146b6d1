package org.relmine.mappers.patterns;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Mention;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.pattern.MentionFinder;
import org.relmine.core.pattern.PairVotes;
import org.relmine.core.pattern.PatternCount;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.io.RoutedOutputFormat;
import org.relmine.mappers.pairs.PairTable;

/** Writes the mentions of every sentence, in text order. */
public final class MentionMapper
    extends Mapper<AvroKey<ParsedDocument>, NullWritable, Text, AvroValue<SpecificRecord>> {
  private MentionFinder finder;
  private boolean oneVote;
  private Text file;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    finder = new MentionFinder(EntityTable.load(conf), PairTable.load(conf)::contains, conf::get);
    oneVote = PatternSettings.ONE_VOTE.from(conf::get);
    file = RoutedOutputFormat.inInputOrder(context);
  }

  @Override
  protected void map(AvroKey<ParsedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    List<SentenceMentions> sentences =
        finder.find(key.datum().getId(), StoredParses.unpack(key.datum()));
    List<Mention> all = new ArrayList<>();
    sentences.forEach(sentence -> all.addAll(sentence.getMentions()));
    if (oneVote) {
      PairVotes.keepOnePerPair(all);
    }
    context.getCounter(PatternCount.MENTIONS).increment(all.size());
    for (SentenceMentions sentence : sentences) {
      context.write(file, new AvroValue<>(sentence));
    }
  }
}
