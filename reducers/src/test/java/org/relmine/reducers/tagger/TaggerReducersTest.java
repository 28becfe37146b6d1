package org.relmine.reducers.tagger;

import static org.junit.Assert.assertEquals;
import static org.relmine.reducers.AvroReduce.values;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Acronym;
import org.relmine.avro.Centre;
import org.relmine.avro.Clustering;
import org.relmine.avro.FeaturedDocument;
import org.relmine.avro.Label;
import org.relmine.avro.LabelSource;
import org.relmine.avro.LabelledText;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.TagRule;
import org.relmine.avro.TaggedDocument;
import org.relmine.avro.TrainTask;
import org.relmine.avro.TrendCell;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendKey;
import org.relmine.avro.Trial;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.LabelledParser;
import org.relmine.core.tag.Sparse;
import org.relmine.core.tag.TokenFeatures;
import org.relmine.core.tag.cluster.Centres;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.reducers.AvroReduce;

public class TaggerReducersTest {
  private static final Setting.Source ENGLISH = Map.of("relmine.parse.language", "en")::get;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aClusterThatStandsAloneLearnsOnlyItsOwnTags() throws IOException {
    var run = withExamples(new RuleReducer(), TagRule.class).set(TaggerSettings.SHARING, 0);
    for (int cluster = 0; cluster < 2; cluster++) {
      run.input(
          new AvroKey<>(new TrainTask(cluster, 2, cluster, "PER")), List.of(NullWritable.get()));
    }
    assertEquals(
        List.of(1, 1, 1), run.records(TagRule.class).stream().map(TagRule::getCluster).toList());
  }

  @Test
  public void clustersThatShareGetACommonRuleAndOneEach() throws IOException {
    var run =
        withExamples(new RuleReducer(), TagRule.class)
            .input(
                new AvroKey<>(new TrainTask(0, 2, Centres.NONE, "PER")),
                List.of(NullWritable.get()));
    assertEquals(
        Set.of(Centres.NONE, 0, 1),
        run.records(TagRule.class).stream().map(TagRule::getCluster).collect(Collectors.toSet()));
  }

  @Test
  public void aTrialScoresTheDocumentsThatItHeldBack() throws IOException {
    var run =
        withExamples(new TrialReducer(), Trial.class)
            .set(TaggerSettings.BIAS, 0.5)
            .input(
                new AvroKey<>(new TrainTask(0, 2, Centres.NONE, "")), List.of(NullWritable.get()));
    assertEquals(List.of(new Trial(2, 0.5f, List.of(0.5f, 0.5f), 1.0)), run.records(Trial.class));
  }

  @Test
  public void anAcronymNeedsAMajority() throws IOException {
    var run =
        new AvroReduce<>(new AcronymReducer(), Acronym.class)
            .input(
                new Text("ab"), Stream.of("alphabet", "airbag", "airbag").map(Text::new).toList())
            .input(new Text("cd"), Stream.of("cold", "card").map(Text::new).toList());
    assertEquals(List.of(new Acronym(2, "ab", "airbag")), run.records(Acronym.class));
  }

  @Test
  public void aCellCountsYearsAndListsTheLatestFirst() throws IOException {
    TrendKey key = new TrendKey("coil", "DOWN noise");
    TrendEvidence undated = new TrendEvidence("a", "", List.of());
    TrendEvidence early = new TrendEvidence("b", "19990131", List.of());
    TrendEvidence late = new TrendEvidence("c", "3 May 2004", List.of());
    var run =
        new AvroReduce<>(new TrendReducer(), TrendKey.class, TrendEvidence.class, TrendCell.class)
            .input(new AvroKey<>(key), values(undated, early, late));
    assertEquals(
        List.of(
            new TrendCell(
                key, 3L, Map.of("1999", 1L, "2004", 1L), List.of(), List.of(late, early, undated))),
        run.records(TrendCell.class));
  }

  @Test
  public void ofEqualTextsTheEarliestCounts() throws IOException {
    List<TaggedDocument> copies =
        Stream.of("2004", null, "1999", "2010")
            .map(
                date ->
                    new TaggedDocument(
                        new ParsedDocument("id", List.of(), List.of(), date), List.of()))
            .toList();
    var run =
        new AvroReduce<>(new EarliestReducer(), TaggedDocument.class)
            .input(new LongWritable(1), copies.stream().map(AvroValue::new).toList());
    assertEquals(List.of(copies.get(2)), run.records(TaggedDocument.class));
  }

  /** Eight documents in two clusters. Those of the second name a person. */
  private <T> AvroReduce<AvroKey<TrainTask>, NullWritable, AvroKey<T>, NullWritable> withExamples(
      TaskReducer<T> reducer, Class<T> output) throws IOException {
    List<FeaturedDocument> documents = new ArrayList<>();
    List<Sparse> units = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      List<Label> labels = i % 2 == 0 ? List.of() : List.of(new Label("PER", 0, 3));
      LabelledText text =
          new LabelledText(
              i, "s", "", i % 2 == 0 ? "Rain fell." : "Ada sang.", false, labels, null);
      documents.add(
          Example.featured(
              new LabelledParser(ENGLISH).parse(text).get(0), new TokenFeatures(ENGLISH)));
      units.addAll(Example.of(documents.get(i), Set.of()).units(ENGLISH));
    }
    List<Centre> centres =
        units.stream().limit(2).map(unit -> new Centre(unit.stored(), 0f)).toList();
    Clustering clustering = new Clustering(2, centres, List.of(0, 1, 0, 1, 0, 1, 0, 1));
    return new AvroReduce<>(reducer, TrainTask.class, output)
        .set(TaggerSettings.LANGUAGE, "en")
        .set(TaggerTables.FEATURES, table(documents))
        .set(TaggerTables.SOURCES, table(List.of(new LabelSource("s", List.of("PER")))))
        .set(TaggerTables.CLUSTERINGS, table(List.of(clustering)));
  }

  private Path table(List<? extends SpecificRecord> records) throws IOException {
    Path table = new Path(folder.newFolder().toURI());
    try (DataFileWriter<SpecificRecord> out =
        AvroFolders.create(
            new Configuration(), new Path(table, "part.avro"), records.get(0).getClass())) {
      for (SpecificRecord record : records) {
        out.append(record);
      }
    }
    return table;
  }
}
