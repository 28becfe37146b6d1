package org.relmine.core.parse.english;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.Test;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;

/** What must hold for every string. */
public class AnyTextTest {
  private static final List<String> PIECES =
      List.of(
          " ", " ", " ", " ", "\u00A0", "\t", "\"", "\"", "“", "'", "’", ".", ",", "-", "(", ")",
          ":", "!", "@", "/", "&", "s", "n't", "the", "of", "wrote", "Anna", "Big", "U.S", "co",
          "www.", "http://", "a@b.org", "1", "000", "km", "İ", "ß", "\u0301", "\u200D", "𐤀", "😀",
          "\uD800", "日本");

  private final Parser parser = Language.EN.newParser();

  @Test
  public void randomTextGivesTrees() {
    Random random = new Random(1);
    for (int round = 0; round < 5000; round++) {
      StringBuilder text = new StringBuilder();
      for (int pieces = random.nextInt(30); pieces > 0; pieces--) {
        if (random.nextInt(20) == 0) {
          text.appendCodePoint(random.nextInt(0x20000));
        } else {
          text.append(PIECES.get(random.nextInt(PIECES.size())));
        }
      }
      check(text.toString());
    }
  }

  @Test
  public void longRepetitionsGiveTrees() {
    for (String piece : List.of("a", "a.", "a@", "1,", "(", ". ", "\"A", "co-", "the dog and ")) {
      check(piece.repeat(5000));
    }
  }

  private void check(String text) {
    List<String> sentences = parser.split(text);
    assertEquals(withoutSpaces(text), withoutSpaces(String.join(" ", sentences)));
    assertFalse(text, sentences.contains(""));
    Sentence sentence = parser.parse(text);
    checkSpans(sentence);
    checkTree(sentence);
  }

  private static void checkSpans(Sentence sentence) {
    String text = sentence.text();
    StringBuilder covered = new StringBuilder();
    for (int token = 0; token < sentence.size(); token++) {
      int start = sentence.starts()[token];
      assertTrue(text, start < sentence.ends()[token]);
      assertFalse(
          text, start > 0 && Character.isSupplementaryCodePoint(text.codePointAt(start - 1)));
      assertFalse(text, sentence.lemmas()[token].isEmpty());
      covered.append(sentence.form(token));
    }
    assertEquals(withoutSpaces(text), covered.toString());
  }

  private static void checkTree(Sentence sentence) {
    int[] heads = sentence.heads();
    long roots = Arrays.stream(heads).filter(head -> head == Sentence.ROOT).count();
    assertEquals(sentence.text(), Math.min(1, heads.length), roots);
    for (int token = 0; token < heads.length; token++) {
      assertEquals(heads[token] == Sentence.ROOT, sentence.labels()[token].equals("root"));
      int depth = 0;
      for (int above = token; above != Sentence.ROOT; above = heads[above]) {
        assertTrue(sentence.text(), depth++ < heads.length);
      }
    }
  }

  private static String withoutSpaces(String text) {
    StringBuilder kept = new StringBuilder();
    text.codePoints().filter(c -> !Characters.isSpace(c)).forEach(kept::appendCodePoint);
    return kept.toString();
  }
}
