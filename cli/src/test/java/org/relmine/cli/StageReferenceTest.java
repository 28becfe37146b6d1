package org.relmine.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.relmine.avro.Bigram;
import org.relmine.avro.Entity;
import org.relmine.avro.EntityPair;
import org.relmine.avro.Fact;
import org.relmine.avro.FactKey;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.Mention;
import org.relmine.avro.ParsedSentence;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternRow;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.RunBatch;
import org.relmine.avro.SentenceMentions;
import org.relmine.cli.GeneratedCorpus.Line;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Settings.Preset;
import org.relmine.core.text.ParseCount;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/**
 * Each stage against brute force. Later references build on the tables that earlier tests check.
 */
@RunWith(Parameterized.class)
public class StageReferenceTest {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final List<Line> LINES = GeneratedCorpus.lines(900);
  private static final int COUNTERS = 20;
  private static final int TOP = 12;
  private static final int PAPER_ENTITIES = 8;
  private static final int PAPER_PAIRS = 3;
  private static final int PAPER_PATTERNS = 5;
  private static final double RELATION_THRESHOLD = 0.15;

  private static List<Sentence> sentences;
  private static Result result;
  private static PhraseReference phrases;

  private final boolean paper;
  private final int counters;

  public StageReferenceTest(Preset preset, String method) {
    paper = preset == Preset.PAPER;
    counters = method.equals("exact") ? Integer.MAX_VALUE : COUNTERS;
  }

  @Parameterized.Parameters(name = "{0} {1}")
  public static Object[][] cases() {
    return new Object[][] {
      {Preset.DEFAULT, "recount"},
      {Preset.DEFAULT, "exact"},
      {Preset.PAPER, "recount"},
      {Preset.PAPER, "exact"}
    };
  }

  @BeforeClass
  public static void writeCorpus() throws IOException {
    Path input = FOLDER.getRoot().toPath().resolve("in");
    GeneratedCorpus.write(input.resolve("a/1.txt"), GeneratedCorpus.text(LINES.subList(0, 300)));
    GeneratedCorpus.write(input.resolve("a/2.txt"), GeneratedCorpus.text(LINES.subList(300, 500)));
    GeneratedCorpus.write(
        input.resolve("b/3.txt"),
        GeneratedCorpus.text(LINES.subList(500, 900)) + GeneratedCorpus.TOO_SHORT);
    sentences = LINES.stream().map(Line::text).map(Language.EN.newParser()::parse).toList();
  }

  @Parameterized.BeforeParam
  public static void run(Preset preset, String method) throws IOException {
    Map<String, String> given =
        new HashMap<>(
            Map.of(
                "count.method",
                method,
                "count.counters",
                "" + COUNTERS,
                "count.top",
                "" + TOP,
                "relations.threshold",
                "" + RELATION_THRESHOLD));
    if (preset == Preset.PAPER) {
      given.putAll(
          Map.of(
              "entities.min-count",
              "" + PAPER_ENTITIES,
              "pairs.min-count",
              "" + PAPER_PAIRS,
              "patterns.min-count",
              "" + PAPER_PATTERNS,
              "join.threshold",
              "0.1"));
    }
    Path root = FOLDER.getRoot().toPath();
    given.put("pmi.shrinkage", Double.toString(MatrixReference.SHRINKAGE));
    result = Relmine.result(root.resolve("in"), root.resolve("out"), preset, given);
    phrases = new PhraseReference(sentences, preset == Preset.DEFAULT);
  }

  @Test
  public void parse() throws IOException {
    assertEquals(
        LINES.stream().map(Line::text).toList(),
        read(ParseStage.SENTENCES).stream()
            .flatMap(d -> d.getSentences().stream())
            .map(ParsedSentence::getText)
            .toList());
    assertEquals(
        List.of(3L, 900L, phrases.tokens, 1L),
        Stream.of(
                ParseCount.DOCUMENTS, ParseCount.SENTENCES, ParseCount.TOKENS, ParseCount.TOO_SHORT)
            .map(result.manifest(ParseStage.NAME)::count)
            .toList());
    Map<List<String>, Long> runs = new HashMap<>();
    for (RunBatch batch : read(PhrasesStage.RUNS)) {
      BinaryDecoder in =
          DecoderFactory.get()
              .binaryDecoder(batch.getEntries().array(), 0, batch.getEntries().limit(), null);
      while (!in.isEnd()) {
        assertNull(runs.put(List.of(in.readString().split("\t")), in.readLong()));
      }
    }
    assertEquals(phrases.runCounts, runs);
  }

  @Test
  public void phrases() throws IOException {
    assertClose(
        phrases.scores,
        read(PhrasesStage.CANDIDATES).stream()
            .collect(
                toMap(
                    b ->
                        List.of(
                            b.getPass(),
                            b.getLeft(),
                            b.getRight(),
                            b.getCount(),
                            b.getLeftCount(),
                            b.getRightCount()),
                    Bigram::getScore)));
    assertTrue(read(PhrasesStage.JOINED).stream().map(Bigram::getPass).distinct().count() > 1);
  }

  @Test
  public void entities() throws IOException {
    List<Entity> expected = new ArrayList<>();
    MatrixReference.ranked(phrases.nounCounts(), paper ? PAPER_ENTITIES : 1)
        .forEach(e -> expected.add(new Entity(e.getValue(), e.getKey(), expected.size())));
    assertEquals(expected, read(EntitiesStage.ENTITIES));
  }

  @Test
  public void pairs() throws IOException {
    List<String> texts = entityTexts();
    assertEquals(
        frequentPairs(),
        read(PairsStage.PAIRS).stream()
            .collect(
                toMap(
                    p -> Set.of(texts.get(p.getFirst()), texts.get(p.getSecond())),
                    EntityPair::getCount)));
  }

  @Test
  public void mentions() throws IOException {
    List<String> texts = entityTexts();
    Set<Set<String>> frequent = frequentPairs().keySet();
    List<Object> expected = new ArrayList<>();
    for (int i = 0; i < LINES.size(); i++) {
      Object links =
          paper ? phrases.linkedPairs(sentences.get(i), frequent) : LINES.get(i).mention();
      if (!((Collection<?>) links).isEmpty()) {
        expected.add(List.of(LINES.get(i).text(), links));
      }
    }
    List<Object> actual = new ArrayList<>();
    for (SentenceMentions sentence : read(PatternsStage.MENTIONS)) {
      Set<Set<String>> pairs = new HashSet<>();
      List<String> worded = new ArrayList<>();
      for (Mention mention : sentence.getMentions()) {
        String x = texts.get(mention.getX().getEntity());
        String y = texts.get(mention.getY().getEntity());
        assertEquals(
            x,
            sentence.getSentence().substring(mention.getX().getStart(), mention.getX().getEnd()));
        assertEquals(frequent.contains(Set.of(x, y)), mention.getPairVotes());
        pairs.add(Set.of(x, y));
        worded.addAll(List.of(x, mention.getPhrasing().getWording(), y));
      }
      actual.add(List.of(sentence.getSentence(), paper ? pairs : worded));
    }
    assertEquals(expected, actual);
  }

  @Test
  public void patternsCountARepeatedSentenceOnce() throws IOException {
    assertTrue(distinct().size() < read(PatternsStage.MENTIONS).size());
    Map<String, Long> counts =
        distinctMentions().stream().collect(groupingBy(m -> m.getPhrasing().getKey(), counting()));
    assertEquals(
        MatrixReference.ranked(counts, paper ? PAPER_PATTERNS : 2),
        read(PatternsStage.PATTERNS).stream()
            .map(p -> Map.entry(p.getPhrasing().getKey(), p.getCount()))
            .toList());
  }

  @Test
  public void count() throws IOException {
    MatrixReference matrix = matrix();
    assertTrue(matrix.cells.values().stream().anyMatch(row -> row.size() > COUNTERS));
    assertEquals(
        matrix.features(),
        read(CountStage.FEATURES).stream()
            .map(f -> Map.entry(f.getFeature(), f.getCount()))
            .toList());
    assertEquals(
        matrix.cells.keySet().stream()
            .map(
                row -> {
                  var kept = matrix.kept(row, counters, TOP);
                  return new FeatureCounts(
                      row.pattern(),
                      row.kind(),
                      matrix.total(row),
                      0L,
                      Lists.transform(kept, Map.Entry::getKey),
                      Lists.transform(kept, Map.Entry::getValue));
                })
            .sorted()
            .toList(),
        read(CountStage.COUNTS).stream().sorted().toList());
  }

  @Test
  public void pmi() throws IOException {
    var expected = matrix().weights(counters, TOP);
    List<PatternRow> rows = read(PmiStage.ROWS);
    assertEquals(expected.keySet(), rows.stream().map(PatternRow::getPattern).collect(toSet()));
    for (PatternRow row : rows) {
      assertClose(
          expected.get(row.getPattern()),
          IntStream.range(0, row.getColumns().size())
              .boxed()
              .collect(toMap(row.getColumns()::get, row.getWeights()::get)));
      assertEquals(
          paper ? List.of() : Lists.transform(row.getColumns(), column -> column ^ 1),
          List.copyOf(row.getInverseColumns()));
    }
  }

  @Test
  public void relationsAndFacts() throws IOException {
    var expected =
        new RelationReference(
            read(PatternsStage.PATTERNS), read(JoinStage.NEIGHBOURS), RELATION_THRESHOLD, !paper);
    List<RelationPattern> members = read(RelationsStage.RELATIONS);
    members.forEach(member -> member.setImplies(List.of()));
    assertEquals(expected.members, members);
    assertTrue(expected.members.stream().anyMatch(member -> member.getFit() < 1));
    Map<FactKey, Map<String, Double>> evidence =
        expected.evidence(distinct(), read(RelationsStage.SETTLEMENTS));
    evidence
        .values()
        .removeIf(stated -> !paper && RelationReference.confidence(stated.values()) < 0.7);
    List<Fact> facts = read(RelationsStage.FACTS);
    List<String> texts = entityTexts();
    assertEquals(
        evidence.keySet().stream().sorted().toList(),
        facts.stream().map(Fact::getKey).sorted().toList());
    for (Fact fact : facts) {
      Map<String, Double> stated = evidence.get(fact.getKey());
      assertEquals(
          List.of(texts.get(fact.getKey().getX()), texts.get(fact.getKey().getY())),
          List.of(fact.getX(), fact.getY()));
      assertEquals(stated.size(), fact.getCount());
      assertEquals(RelationReference.confidence(stated.values()), fact.getConfidence(), 1e-5);
      assertEquals(Collections.max(stated.values()), stated.get(fact.getSentence()));
    }
  }

  private Map<Set<String>, Long> frequentPairs() throws IOException {
    List<String> texts = entityTexts();
    var pairs = phrases.pairCounts(noun -> texts.contains(noun.text()) && (paper || noun.name()));
    pairs.values().removeIf(count -> count < (paper ? PAPER_PAIRS : 2));
    return pairs;
  }

  private MatrixReference matrix() throws IOException {
    return new MatrixReference(
        distinctMentions(),
        read(PatternsStage.PATTERNS).stream()
            .collect(toMap(p -> p.getPhrasing().getKey(), Pattern::getId)),
        paper);
  }

  private static Collection<SentenceMentions> distinct() throws IOException {
    return read(PatternsStage.MENTIONS).stream()
        .collect(toMap(SentenceMentions::getSentence, copy -> copy, (first, again) -> first))
        .values();
  }

  private static List<Mention> distinctMentions() throws IOException {
    return distinct().stream().flatMap(sentence -> sentence.getMentions().stream()).toList();
  }

  private static List<String> entityTexts() throws IOException {
    return read(EntitiesStage.ENTITIES).stream().map(Entity::getText).toList();
  }

  private static <T> List<T> read(Table<T> table) throws IOException {
    return Relmine.read(result, table);
  }

  private static <K> void assertClose(Map<K, Double> expected, Map<K, ? extends Number> actual) {
    assertEquals(expected.keySet(), actual.keySet());
    expected.forEach(
        (key, value) -> assertEquals(key.toString(), value, actual.get(key).doubleValue(), 1e-5));
  }
}
