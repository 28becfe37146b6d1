package org.relmine.core.text;

import static org.junit.Assert.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.Test;
import org.relmine.core.parse.Language;

public class SentenceFilterTest {
  private final SentenceFilter filter = new SentenceFilter(Language.EN, 10, 20, 0.3);

  @Test
  public void sentencesAtTheLimitsAreKept() {
    for (String kept : List.of("a".repeat(10), "é".repeat(20), "abcdefg!!!", "Tokyo is 東京.")) {
      assertEquals(kept, Optional.empty(), filter.objection(kept));
    }
  }

  @Test
  public void eachDropHasItsReason() {
    assertEquals(Optional.of(ParseCount.TOO_SHORT), filter.objection("a".repeat(8) + "😀"));
    assertEquals(Optional.of(ParseCount.TOO_LONG), filter.objection("a".repeat(21)));
    assertEquals(Optional.of(ParseCount.OTHER_SCRIPT), filter.objection("Кафка жил в Праге."));
    assertEquals(Optional.of(ParseCount.TOO_MANY_SYMBOLS), filter.objection("abcdef!!!!"));
  }

  @Test
  public void japaneseNeedsHiraganaAndHalfTheLength() {
    SentenceFilter japanese = new SentenceFilter(Language.JA, 10, 40, 0.3);
    assertEquals(Optional.empty(), japanese.objection("父は信長。"));
    assertEquals(Optional.empty(), japanese.objection("WindowsはMicrosoftが作った。"));
    assertEquals(Optional.of(ParseCount.TOO_SHORT), japanese.objection("そうだ。"));
    assertEquals(Optional.of(ParseCount.OTHER_SCRIPT), japanese.objection("北京是中国的首都。"));
    assertEquals(Optional.of(ParseCount.TOO_MANY_SYMBOLS), japanese.objection("★☆やった！！★☆"));
  }
}
