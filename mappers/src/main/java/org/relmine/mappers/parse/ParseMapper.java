package org.relmine.mappers.parse;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.relmine.avro.Document;
import org.relmine.avro.ParsedDocument;
import org.relmine.core.count.RunBatches;
import org.relmine.core.count.WordCounts;
import org.relmine.core.count.Words;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.Span;
import org.relmine.core.text.DocumentParser;
import org.relmine.core.text.ParseCount;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.io.RoutedOutputFormat;
import org.relmine.mappers.tagger.TaggerTables;

/** Parses a split of one partition's documents, and counts its noun runs. */
public final class ParseMapper
    extends Mapper<AvroKey<Document>, NullWritable, Text, AvroValue<SpecificRecord>> {
  private static final int MAX_RUNS = 1 << 19;

  private DocumentParser parser;
  private NounRuns nounRuns;
  private String partition;
  private String name;
  private Text sentencesFile;
  private Text runsFile;
  private final WordCounts runs = new WordCounts();

  @Override
  protected void setup(Context context) throws IOException {
    parser = new DocumentParser(context.getConfiguration()::get);
    nounRuns = TaggerTables.nounRuns(context.getConfiguration());
    FileSplit split = (FileSplit) context.getInputSplit();
    partition = split.getPath().getParent().getParent().getName();
    name = RoutedOutputFormat.nameAfter(split);
    sentencesFile = PartitionFiles.route(partition, PartitionFiles.SENTENCES, name);
    runsFile = PartitionFiles.route(partition, PartitionFiles.RUNS, name);
  }

  @Override
  protected void map(AvroKey<Document> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (List<Sentence> piece :
        parser.pieces(key.datum(), reason -> context.getCounter(reason).increment(1))) {
      store(key.datum(), piece, context);
    }
  }

  private void store(Document document, List<Sentence> sentences, Context context)
      throws IOException, InterruptedException {
    long tokens = 0;
    for (Sentence sentence : sentences) {
      tokens += sentence.size();
      for (List<Span> run : nounRuns.find(sentence)) {
        runs.add(
            run.size() == 1
                ? Words.of(run.get(0).text())
                : Words.of(run.stream().map(Span::text).toArray(String[]::new)),
            1);
      }
    }
    if (runs.size() >= MAX_RUNS) {
      writeRuns(context);
    }
    context.getCounter(ParseCount.SENTENCES).increment(sentences.size());
    context.getCounter(ParseCount.TOKENS).increment(tokens);
    ParsedDocument parsed = StoredParses.pack(document.getId(), sentences);
    parsed.setDate(document.getDate());
    context.write(sentencesFile, new AvroValue<>(parsed));
  }

  private void writeRuns(Context context) throws IOException, InterruptedException {
    RunBatches.write(runs, batch -> context.write(runsFile, new AvroValue<>(batch)));
    runs.clear();
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    writeRuns(context);
    PartitionFiles.writeTallies(context, partition, name);
  }
}
