package org.relmine.core.parse.japanese;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.atilika.kuromoji.jumandic.Tokenizer;
import com.atilika.kuromoji.trie.DoubleArrayTrie;
import com.atilika.kuromoji.util.SimpleResourceResolver;
import java.io.IOException;
import java.util.Random;
import org.junit.Test;

public class SpellingTrieTest {
  @Test
  public void findsWhatKuromojiFinds() throws IOException {
    DoubleArrayTrie theirs =
        DoubleArrayTrie.newInstance(new SimpleResourceResolver(Tokenizer.class));
    SpellingTrie ours = new SpellingTrie(theirs);
    String text = "夏目漱石は東京都新宿区で生まれ、インターナショナルスクールには通わなかったかもしれない。\uFFFF";
    Random random = new Random(1);
    int words = 0;
    for (int trial = 0; trial < 50_000; trial++) {
      int start = random.nextInt(text.length());
      String spelling =
          text.substring(start, Math.min(text.length(), start + 1 + random.nextInt(14)))
              + (trial % 2 == 0 ? "" : text.charAt(random.nextInt(text.length())));
      int expected = theirs.lookup(spelling);
      assertEquals(spelling, expected > 0 ? expected : SpellingTrie.NOWHERE, ours.find(spelling));
      words += expected > 0 ? 1 : 0;
    }
    assertTrue(words > 1000);
  }
}
