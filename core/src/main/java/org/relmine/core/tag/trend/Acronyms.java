package org.relmine.core.tag.trend;

import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.relmine.core.parse.Sentence;

/** Finds definitions such as "giant magnetoresistive (GMR)", after Schwartz and Hearst. */
public final class Acronyms {
  private static final Pattern SHORT_FORM = Pattern.compile("[A-Z]{2,8}");

  private Acronyms() {}

  /** Passes on each short form with the key of its long form. */
  public static void find(Sentence sentence, BiConsumer<String, String> action) {
    for (int token = 2; token + 1 < sentence.size(); token++) {
      if (isShortForm(sentence, token)) {
        int start = longFormStart(sentence, token - 1, Terms.key(sentence, token));
        if (start >= 0) {
          action.accept(
              Terms.key(sentence, token),
              IntStream.range(start, token - 1)
                  .mapToObj(i -> Terms.key(sentence, i))
                  .collect(Collectors.joining()));
        }
      }
    }
  }

  /** Whether the token is capitals in parentheses. */
  static boolean isShortForm(Sentence sentence, int token) {
    return token > 0
        && token + 1 < sentence.size()
        && sentence.form(token - 1).equals("(")
        && sentence.form(token + 1).equals(")")
        && SHORT_FORM.matcher(sentence.form(token)).matches();
  }

  /** The fewest words before the end that hold the letters in order and start with the first. */
  private static int longFormStart(Sentence sentence, int end, String letters) {
    Pattern spelt = Pattern.compile(letters.replaceAll("(?<=.)(.)", "[^$1]*+$1"));
    String words = "";
    for (int start = end - 1; start >= Math.max(0, end - 2 * letters.length()); start--) {
      String word = Terms.key(sentence, start);
      words = word + words;
      if (!word.isEmpty()
          && words.length() > letters.length()
          && spelt.matcher(words).lookingAt()) {
        return start;
      }
    }
    return -1;
  }
}
