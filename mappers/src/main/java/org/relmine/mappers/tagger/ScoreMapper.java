package org.relmine.mappers.tagger;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.TagCount;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.Scores;
import org.relmine.core.tag.Tagger;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.TokenFeatures;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.io.SideTables;

/** Tags labelled documents, in cross-validation those that were left out, and counts the hits. */
public final class ScoreMapper
    extends Mapper<AvroKey<LabelledDocument>, NullWritable, AvroKey<TagCount>, NullWritable> {
  private Setting.Source settings;
  private Tagger tagger;
  private TokenFeatures features;
  private Map<String, Set<String>> sources;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    settings = conf::get;
    tagger = TaggerTables.tagger(conf);
    features = new TokenFeatures(tagger.training());
    sources = TaggerTables.sources(conf, SideTables.folder(conf, TaggerTables.SOURCES));
  }

  @Override
  protected void map(AvroKey<LabelledDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    LabelledDocument document = key.datum();
    if (document.getReanalysed()
        || (TaggerSettings.FOLDS.from(settings) > 1 && !Example.isLeftOut(document, settings))) {
      return;
    }
    List<Sentence> sentences = StoredParses.unpack(document.getParse());
    List<TaggedSpan> spans = tagger.spans(tagger.score(sentences, features, document.getGiven()));
    for (TagCount count :
        Scores.compare(document, sentences, spans, TaggerSettings.MATCH.from(settings))) {
      if (TaggerSettings.ALL_TAGS.from(settings)
          || Scores.isKnown(count, sources.getOrDefault(document.getSource(), Set.of()))) {
        context.write(new AvroKey<>(count), nothing);
      } else {
        context.getCounter(TaggerCount.UNSCORED).increment(count.getFound());
      }
    }
  }
}
