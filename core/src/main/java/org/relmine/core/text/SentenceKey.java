package org.relmine.core.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What makes two sentences the same one. Mirrors change case, width, spacing and punctuation, and
 * templates change a figure or the site's address, so none of those count. A year does, and so does
 * a number in a name: "Apollo 11" and "Apollo 12" did different things.
 */
public final class SentenceKey {
  private static final String HOST =
      "[\\w@-]*+(?:\\.[\\w-]++(?=\\.\\w))*+\\.(?:com|net|org|info|biz|io|co|xyz|uk|de|ru|jp)(?!\\w)";

  /** A capitalised address can be a company's name, unless it is given as the source. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?:https?://|www\\.)[!-~]++|(?<![\\w.@-])(?:(?=[a-z])"
              + HOST
              + "|(?<=\\b(?:[Oo]n|[Vv]ia|[Ff]rom|ccording to) )"
              + HOST
              + "|"
              + HOST
              + "(?=:| reports| reported| says|によると))");

  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final Pattern NUMBER = Pattern.compile("\\d++(?:[.,:/]\\d++)*+");
  private static final String MONTH =
      "(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber";
  private static final Pattern TELLING_NUMBER =
      Pattern.compile(
          "(?<=(?i:in|since|from|until|of|"
              + MONTH
              + "|\\d,) )(?:1\\d|20)\\d\\d(?!\\d)|(?:1\\d|20)\\d\\d(?:年| \\p{Lu})"
              + "|(?<=\\p{Lu}[\\p{L}.]{0,20}[ -]?)(?<!(?:"
              + MONTH
              + "|On|At|By|In|Over|About) )\\d{1,3}(?![\\d:]|[.,]\\d)"
              + "|\\d{1,3}(?:(?:st|nd|rd|th)? (?!"
              + MONTH
              + "|[AP]M)\\p{Lu}|[世代号条])|(?<=[第\\p{IsKatakana}])\\d");

  private SentenceKey() {}

  public static long of(String sentence) {
    String text = Normalizer.normalize(sentence, Normalizer.Form.NFKC);
    text = hasInnerDot(text) ? ADDRESS.matcher(text).replaceAll("") : text;
    text = DIGIT.matchesAnyOf(text) ? withoutFigures(text) : text;
    StringBuilder letters = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (Character.isAlphabetic(c) || Character.isDigit(c)) {
        letters.appendCodePoint(Character.toLowerCase(c));
      }
    }
    return Digests.of(letters.toString());
  }

  private static boolean hasInnerDot(String text) {
    for (int dot = text.indexOf('.'); dot >= 0; dot = text.indexOf('.', dot + 1)) {
      if (dot + 1 < text.length() && Character.isLowerCase(text.charAt(dot + 1))) {
        return true;
      }
    }
    return false;
  }

  private static String withoutFigures(String text) {
    Matcher telling = TELLING_NUMBER.matcher(text).useTransparentBounds(true);
    return NUMBER
        .matcher(text)
        .replaceAll(n -> telling.region(n.start(), text.length()).lookingAt() ? "$0" : "");
  }
}
