package org.relmine.core.parse.learn;

import static org.junit.Assert.assertEquals;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;

public class WordClustersTest {
  @Test
  public void findsPlantedClasses() {
    Random random = new Random(1);
    int[] text = IntStream.range(0, 9000).map(i -> i % 3 + 3 * random.nextInt(20)).toArray();
    int[] classOf = new WordClusters(text, 60).cluster(3);
    assertEquals(3, IntStream.of(classOf).distinct().count());
    for (int word = 0; word < classOf.length; word++) {
      assertEquals(classOf[word % 3], classOf[word]);
    }
  }
}
