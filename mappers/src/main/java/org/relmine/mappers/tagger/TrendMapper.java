package org.relmine.mappers.tagger;

import com.google.common.collect.MinMaxPriorityQueue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Collectors;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Acronym;
import org.relmine.avro.TaggedDocument;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendKey;
import org.relmine.core.parse.Parser;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.trend.Terms;
import org.relmine.core.tag.trend.TrendFinder;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.parse.InputRecords;

/** Emits each place on the trend map that a document belongs to, with its sentences. */
public final class TrendMapper
    extends Mapper<
        AvroKey<TaggedDocument>, NullWritable, AvroKey<TrendKey>, AvroValue<TrendEvidence>> {
  public static final String ACRONYMS = "relmine.table.acronyms";

  private static final int MAX_ACRONYMS = 100_000;

  private TrendFinder finder;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    // The schema's order puts the most frequent first.
    Queue<Acronym> frequent = MinMaxPriorityQueue.maximumSize(MAX_ACRONYMS).create();
    AvroFolders.forEach(conf, SideTables.folder(conf, ACRONYMS), Acronym.class, frequent::add);
    Map<String, String> acronyms =
        frequent.stream().collect(Collectors.toMap(Acronym::getLetters, Acronym::getLongForm));
    Parser parser = TaggerSettings.LANGUAGE.from(conf::get).newParser();
    finder = new TrendFinder(new Terms(acronyms, synonyms(conf), parser), conf::get);
  }

  /** The lines of the user's file of synonyms, if there is one. */
  public static List<String> synonyms(Configuration conf) {
    Optional<String> file = TaggerSettings.SYNONYMS.from(conf::getRaw);
    if (file.isEmpty()) {
      return List.of();
    }
    try (InputStream in = InputRecords.open(conf, new Path(file.get()))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw InputRecords.unreadable(file.get(), e);
    }
  }

  @Override
  protected void map(AvroKey<TaggedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (Map.Entry<TrendKey, TrendEvidence> place : finder.find(key.datum()).entrySet()) {
      context.write(new AvroKey<>(place.getKey()), new AvroValue<>(place.getValue()));
    }
  }
}
