package org.relmine.core.tag;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.Test;
import org.relmine.avro.TagRule;

public class RuleTableTest {
  @Test
  public void addsUpAsPlainFloatsDo() {
    Random random = new Random(1);
    List<String> tags = List.of("A", "B", "C", "D");
    float[][] weights = new float[tags.size() * Place.COUNT][400];
    List<TagRule> rules = new ArrayList<>();
    for (int column = 1; column < weights.length; column++) {
      Sparse rule =
          new Sparse(random.ints(-200, 200).distinct().limit(60).toArray(), new float[60]);
      for (int i = 0; i < rule.hashes().length; i++) {
        rule.values()[i] = (float) random.nextGaussian();
        weights[column][rule.hashes()[i] + 200] = rule.values()[i];
      }
      rules.add(
          new TagRule(0, tags.get(column / Place.COUNT), column % Place.COUNT, rule.stored()));
    }
    RuleTable table = new RuleTable(tags, rules);
    assertFalse(table.has(0));
    for (int word = 0; word < 200; word++) {
      int[] features = random.ints(50, -200, 200).toArray();
      float[] scores = new float[weights.length];
      table.add(features, scores);
      for (int column = 0; column < weights.length; column++) {
        float[] own = weights[column];
        assertEquals(
            Arrays.stream(features).mapToDouble(f -> own[f + 200]).sum(), scores[column], 0.01);
      }
    }
  }
}
