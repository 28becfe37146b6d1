package org.relmine.mappers.count;

import static org.junit.Assert.assertEquals;
import static org.relmine.mappers.Mentions.mention;
import static org.relmine.mappers.Mentions.phrasing;
import static org.relmine.mappers.Mentions.sentence;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Cell;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.FeatureKind;
import org.relmine.avro.Mention;
import org.relmine.avro.Pattern;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.vector.Features;
import org.relmine.mappers.AvroMap;

public class CountMappersTest {
  private static final String WRITE = "X write Y";
  private static final String READ = "X read Y";
  private static final long WRITE_ROW = Features.row(0, FeatureKind.PAIR);
  private static final long READ_ROW = Features.row(1, FeatureKind.PAIR);
  private static final long ONE_TWO = (1L << 30 | 2) << 1;
  private static final long TWO_ONE = ONE_TWO + 1;
  private static final SentenceMentions SENTENCE =
      sentence(
          mention(1, WRITE, 2),
          mention(1, WRITE, 2),
          mention(2, WRITE, 1),
          mention(1, READ, 2),
          mention(1, "X be too rare for Y", 2));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void marginalsCountKeptPatternsAndWithInversesBothOrdersTogether() throws IOException {
    assertEquals(Map.of(ONE_TWO, 4L), over(new MarginalMapper()).runToMap(SENTENCE));
    assertEquals(
        Map.of(ONE_TWO, 3L, TWO_ONE, 1L),
        over(new MarginalMapper()).set(CountSettings.INVERSES, false).runToMap(SENTENCE));
  }

  @Test
  public void aPairWithNoVoteStillGivesItsContext() throws IOException {
    Mention silent = mention(1, WRITE, 2);
    silent.setPairVotes(false);
    var map = over(new MarginalMapper()).set(CountSettings.CONTEXT, true);
    assertEquals(List.of(2L, 2L, 2L), List.copyOf(map.runToMap(sentence(silent, silent)).values()));
    assertEquals(List.of(0L, 2L, 2L, 2L), Stream.of(FeatureKind.values()).map(map::count).toList());
  }

  @Test
  public void eachRowGetsOneSummaryWithItsExactTotalAndItsFloor() throws IOException {
    assertEquals(
        Map.of(
            WRITE_ROW,
            new FeatureCounts(0, FeatureKind.PAIR, 3L, 1L, List.of(ONE_TWO), List.of(2L)),
            READ_ROW,
            new FeatureCounts(1, FeatureKind.PAIR, 1L, 0L, List.of(ONE_TWO), List.of(1L))),
        over(new SketchMapper()).set(CountSettings.COUNTERS, 1).runToMap(SENTENCE));
  }

  @Test
  public void exactCountingGivesEveryCellAndRowTotal() throws IOException {
    assertEquals(
        Map.of(
            new Cell(WRITE_ROW, Features.TOTAL),
            3L,
            new Cell(WRITE_ROW, ONE_TWO),
            2L,
            new Cell(WRITE_ROW, TWO_ONE),
            1L,
            new Cell(READ_ROW, Features.TOTAL),
            1L,
            new Cell(READ_ROW, ONE_TWO),
            1L),
        over(new CellMapper()).set(CountSettings.METHOD, "exact").runToMap(SENTENCE));
  }

  @Test
  public void aRecountGivesOnlyNomineesAndTheirRowsWholeTotal() throws IOException {
    assertEquals(
        Map.of(new Cell(WRITE_ROW, Features.TOTAL), 3L, new Cell(WRITE_ROW, ONE_TWO), 2L),
        over(new CellMapper())
            .set(CellMapper.NOMINEE_COUNT, 1)
            .table(
                CellMapper.NOMINEES,
                folder,
                new FeatureCounts(0, FeatureKind.PAIR, 3L, 1L, List.of(ONE_TWO), List.of(3L)))
            .runToMap(SENTENCE));
  }

  private <K, V> AvroMap<SentenceMentions, K, V> over(FeatureMapper<K, V> mapper)
      throws IOException {
    return new AvroMap<>(mapper, SentenceMentions.class, FeatureCounts.class, Cell.class)
        .set(CountSettings.CONTEXT, false)
        .table(
            FeatureMapper.PATTERNS,
            folder,
            new Pattern(3L, phrasing(WRITE), 0),
            new Pattern(1L, phrasing(READ), 1));
  }
}
