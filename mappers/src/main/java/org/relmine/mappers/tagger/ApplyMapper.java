package org.relmine.mappers.tagger;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.TaggedDocument;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Sentence;
import org.relmine.core.tag.Tagger;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.TokenFeatures;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.io.LiteralPaths;
import org.relmine.mappers.io.RoutedOutputFormat;

/** Tags parsed documents. The output files' names keep the input's order. */
public final class ApplyMapper
    extends Mapper<AvroKey<ParsedDocument>, NullWritable, Text, AvroValue<SpecificRecord>> {
  private Tagger tagger;
  private TokenFeatures features;
  private Text file;

  @Override
  protected void setup(Context context) throws IOException {
    tagger = TaggerTables.tagger(context.getConfiguration());
    features = new TokenFeatures(tagger.training());
    FileSplit split = (FileSplit) context.getInputSplit();
    int partition = List.of(LiteralPaths.inputs(context)).indexOf(split.getPath().getParent());
    file =
        new Text(
            String.format(Locale.ROOT, "%06d-%s", partition, RoutedOutputFormat.nameAfter(split)));
  }

  @Override
  protected void map(AvroKey<ParsedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    List<Sentence> sentences = StoredParses.unpack(key.datum());
    Tagger.Scored scored = tagger.score(sentences, features, false);
    List<TaggedSpan> spans = tagger.spans(scored);
    context.getCounter(TaggerCount.DOCUMENTS).increment(1);
    context.getCounter(TaggerCount.SPANS).increment(spans.size());
    context.getCounter(TaggerCount.NEAR_NO_CLUSTER).increment(scored.nearNoCluster() ? 1 : 0);
    if (!spans.isEmpty()) {
      context.write(file, new AvroValue<>(new TaggedDocument(key.datum(), spans)));
    }
  }
}
