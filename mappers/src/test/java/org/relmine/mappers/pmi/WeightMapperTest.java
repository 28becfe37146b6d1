package org.relmine.mappers.pmi;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Feature;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.FeatureKind;
import org.relmine.avro.PatternRow;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.settings.PmiSettings;
import org.relmine.mappers.AvroMap;

public class WeightMapperTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void keepsPositiveDiscountedPmiOfKnownFeatures() throws IOException {
    PatternRow row = weigh("pmi");
    assertEquals(List.of(1), row.getColumns());
    assertEquals(Math.log(4 * 100.0 / (10 * 5)) * 4 / 5 * 5 / 6, row.getWeights().get(0), 1e-6);
  }

  @Test
  public void frequencyKeepsTheRawCounts() throws IOException {
    assertEquals(
        new PatternRow(3, List.of(1, 0), List.of(4f, 1f), List.of(), 10L, 0f), weigh("frequency"));
  }

  private PatternRow weigh(String measure) throws IOException {
    return (PatternRow)
        new AvroMap<>(new WeightMapper(), FeatureCounts.class, PatternRow.class)
            .set(PmiSettings.MEASURE, measure)
            .set(PmiSettings.SHRINKAGE, 0)
            .set(CountSettings.CONTEXT, false)
            .set(CountSettings.INVERSES, false)
            .set(WeightMapper.TOTAL + FeatureKind.PAIR, 100)
            .table(WeightMapper.FEATURES, folder, new Feature(60L, 20L, 0), new Feature(5L, 22L, 1))
            .runToMap(
                new FeatureCounts(
                    3, FeatureKind.PAIR, 10L, 0L, List.of(24L, 22L, 20L), List.of(5L, 4L, 1L)))
            .get(3L);
  }
}
