package org.relmine.mappers.tagger;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Acronym;
import org.relmine.avro.FeaturedDocument;
import org.relmine.avro.Label;
import org.relmine.avro.LabelSource;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.LabelledText;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.TagCount;
import org.relmine.avro.TagRule;
import org.relmine.avro.TaggedDocument;
import org.relmine.avro.TaggedSpan;
import org.relmine.avro.TaggerModel;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendKey;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.RuleTrainer;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.TokenFeatures;
import org.relmine.core.tag.TrainingSet;
import org.relmine.core.tag.cluster.Bisection;
import org.relmine.core.tag.cluster.Centres;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.AvroMap;

public class TaggerMappersTest {
  private static final String TEXT = "Ada left Paris. She sang.";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void labelsCountVisibleCharactersAndEachTokenGetsFeatures() throws IOException {
    LabelledDocument parsed = labelled(0, new Label("LOC", 9, 14));
    assertEquals(List.of(new Label("LOC", 7, 12)), parsed.getLabels());
    var features =
        new AvroMap<>(new TokenFeatureMapper(), LabelledDocument.class, FeaturedDocument.class)
            .set(TaggerSettings.LANGUAGE, "en");
    Example example = Example.of((FeaturedDocument) features.run(parsed).get(0).getKey(), Set.of());
    assertEquals(7, example.features().length);
    assertEquals(List.of(new Label("LOC", 2, 3)), example.labels());
  }

  @Test
  public void scoresOnlyTheFoldAndTheTagsThatItsSourceUses() throws IOException {
    var run =
        withTagger(new AvroMap<>(new ScoreMapper(), LabelledDocument.class, TagCount.class))
            .table(TaggerTables.SOURCES, folder, new LabelSource("news", List.of("PER")))
            .set(TaggerSettings.FOLDS, 2)
            .set(TaggerSettings.FOLD, 2);
    Label ada = new Label("PER", 0, 3);
    assertEquals(
        Set.of(new TagCount(1, "news", "PER", 1, 1, 1)),
        run.runToMap(labelled(0, ada), labelled(1, ada)).keySet());
    assertEquals(1, run.count(TaggerCount.UNSCORED));
  }

  @Test
  public void applyWritesTheSpansWithTheirDocument() throws IOException {
    ParsedDocument parse = labelled(0).getParse();
    var run =
        withTagger(new AvroMap<>(new ApplyMapper(), ParsedDocument.class, TaggedDocument.class))
            .set(FileInputFormat.INPUT_DIR, "/other,/read/partition/documents");
    List<TaggedSpan> spans =
        List.of(new TaggedSpan(0, 0, 1, "PER"), new TaggedSpan(0, 2, 3, "LOC"));
    assertEquals(
        Map.of("000001-000001-000000000000", new TaggedDocument(parse, spans)),
        run.runToMap(parse));
  }

  @Test
  public void aTrendPairsTagsWithinTheWindowUnderTheirLongForms() throws IOException {
    Parser parser = Language.EN.newParser();
    List<Sentence> sentences =
        Stream.of("A coil turns.", "A magnetic head (MH) reads.", "MH gives low noise.")
            .map(parser::parse)
            .toList();
    TaggedDocument document =
        new TaggedDocument(
            StoredParses.pack("d", sentences),
            List.of(
                new TaggedSpan(0, 1, 2, "TECHNOLOGY"),
                new TaggedSpan(2, 0, 1, "TECHNOLOGY"),
                new TaggedSpan(2, 2, 4, "EFFECT")));
    assertEquals(
        Map.of("mh", "magnetichead"),
        new AvroMap<>(new AcronymMapper(), TaggedDocument.class).runToMap(document));
    var trends =
        new AvroMap<>(new TrendMapper(), TaggedDocument.class, TrendKey.class, TrendEvidence.class)
            .set(TaggerSettings.LANGUAGE, "en")
            .set(TaggerSettings.WINDOW, 1)
            .table(TrendMapper.ACRONYMS, folder, new Acronym(1, "mh", "magnetichead"));
    assertEquals(
        Set.of(
            new TrendKey("magnetichead", "DOWN noise"),
            new TrendKey("magnetichead", ""),
            new TrendKey("", "DOWN noise")),
        trends.runToMap(document).keySet());
  }

  private static LabelledDocument labelled(int number, Label... labels) throws IOException {
    return (LabelledDocument)
        new AvroMap<>(new LabelledMapper(), LabelledText.class, LabelledDocument.class)
            .set(TaggerSettings.LANGUAGE, "en")
            .run(new LabelledText(number, "news", "id", TEXT, false, List.of(labels), null))
            .get(0)
            .getKey();
  }

  /** One that has learnt the text's two names. */
  private <T, K, V> AvroMap<T, K, V> withTagger(AvroMap<T, K, V> run) throws IOException {
    Setting.Source settings =
        Map.of("relmine.parse.language", "en", "relmine.train.bias", "0")::get;
    LabelledDocument document = labelled(0, new Label("PER", 0, 3), new Label("LOC", 9, 14));
    Example example =
        Example.of(Example.featured(document, new TokenFeatures(settings)), Set.of("PER", "LOC"));
    TrainingSet set = new TrainingSet(List.of(example));
    RuleTrainer trainer =
        new RuleTrainer(set.examples(), List.of(new int[1]), Centres.NONE, settings);
    TagRule[] rules =
        Stream.of("PER", "LOC").flatMap(tag -> trainer.train(tag).stream()).toArray(TagRule[]::new);
    TaggerModel model = set.model(new Bisection(set.units(settings), settings).into(1), settings);
    return run.table(TaggerTables.MODEL, folder, model).table(TaggerTables.RULES, folder, rules);
  }
}
