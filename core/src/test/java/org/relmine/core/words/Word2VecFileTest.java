package org.relmine.core.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.google.common.primitives.Floats;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.Test;
import org.relmine.core.InputException;

public class Word2VecFileTest {
  private static final String TEXT = "3 2\nFranz_Kafka 1 -2.5\n京都 3e-1 4\nprague 0 8\n";
  private static final Map<String, List<Float>> EXPECTED =
      Map.of("Franz Kafka", List.of(1f, -2.5f), "京都", List.of(0.3f, 4f), "prague", List.of(0f, 8f));

  @Test
  public void textReadsTheSameHoweverItWasSaved() throws IOException {
    for (String text :
        List.of(
            TEXT,
            "\uFEFF" + TEXT.replace("\n", " \r\n"),
            TEXT.replace(' ', '\t').replace("\n", "\n\n"),
            TEXT.strip())) {
      assertEquals(EXPECTED, read(text.getBytes(UTF_8), "v.txt"));
    }
  }

  @Test
  public void binaryReadsWithAndWithoutLineEndsAndAcrossBuffers() throws IOException {
    Random random = new Random(1);
    for (String lineEnd : List.of("\n", "")) {
      Map<String, List<Float>> expected = new HashMap<>();
      ByteBuffer file =
          ByteBuffer.allocate(1 << 18)
              .order(ByteOrder.LITTLE_ENDIAN)
              .put("9000 2\n".getBytes(UTF_8));
      for (int word = 0; word < 9000; word++) {
        List<Float> vector = List.of(random.nextFloat(), -random.nextFloat());
        expected.put("語 " + word, vector);
        file.put(("語_" + word + " ").getBytes(UTF_8))
            .putFloat(vector.get(0))
            .putFloat(vector.get(1))
            .put(lineEnd.getBytes(UTF_8));
      }
      assertEquals(expected, read(Arrays.copyOf(file.array(), file.position()), "V.BIN.gz"));
    }
  }

  @Test
  public void aDamagedFileIsRefusedWithItsFault() {
    Map.of(
            "",
            "is not a word2vec file",
            "kafka 1 2\n",
            "is not a word2vec file",
            "1 99999\n",
            "has 99999 dimensions",
            "2 2\nkafka 1 2\n",
            "ends at word 2 of 2",
            "1 2\nkafka 1 2\nprague 1 2\n",
            "holds more than the 1 words",
            "1 2\nkafka 1\n",
            "has no 2 numbers for word 1",
            "1 2\nkafka 1 0,5\n",
            "no finite number in word 1",
            "1 2\n" + "k".repeat(1 << 20),
            "has a line of over")
        .forEach((text, fault) -> assertRefused(text, "v.txt", fault));
    assertRefused("1 2\nkafka 1234", "v.bin", "ends at word 1 of 1");
  }

  @Test
  public void anEntityIsFoundAsWrittenInLowerCaseOrByItsWords() throws IOException {
    ForeignVectors vectors = new ForeignVectors();
    List.of("Franz Kafka", "Prague", "Prague and 京都", "Brno").forEach(vectors::want);
    vectors.read(new Word2VecFile(new ByteArrayInputStream(TEXT.getBytes(UTF_8)), "v.txt"));
    assertArrayEquals(new float[] {1, -2.5f}, vectors.of("Franz Kafka").orElseThrow(), 0);
    assertArrayEquals(new float[] {0, 8}, vectors.of("Prague").orElseThrow(), 0);
    assertArrayEquals(new float[] {0.15f, 6}, vectors.of("Prague and 京都").orElseThrow(), 1e-6f);
    assertTrue(vectors.of("Brno").isEmpty());
  }

  private static void assertRefused(String text, String name, String fault) {
    String message =
        assertThrows(InputException.class, () -> read(text.getBytes(UTF_8), name)).getMessage();
    assertTrue(message, message.startsWith(name) && message.contains(fault));
  }

  private static Map<String, List<Float>> read(byte[] file, String name) throws IOException {
    Map<String, List<Float>> vectors = new HashMap<>();
    new Word2VecFile(new ByteArrayInputStream(file), name)
        .read(word -> true, (word, vector) -> vectors.put(word, Floats.asList(vector)));
    return vectors;
  }
}
