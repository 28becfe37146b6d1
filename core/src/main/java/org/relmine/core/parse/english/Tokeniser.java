package org.relmine.core.parse.english;

import static org.relmine.core.parse.english.Characters.isApostrophe;
import static org.relmine.core.parse.english.Characters.isSpace;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a sentence into tokens as the English Web Treebank does, in time linear in its length. The
 * tokens cover every character but spaces, and never cut a code point or detach an accent.
 */
final class Tokeniser {
  private static final Set<String> BOUND_PREFIXES =
      Abbreviations.words(
          """
          anti bi co counter cross de e ex extra inter intra macro micro mid mini mis multi neo non
          over pan post pre pro proto pseudo quasi re semi socio sub super trans tri ultra un vice
          """);
  private static final int LONGEST_PREFIX = 7;
  private static final Pattern MEASURE =
      Pattern.compile(
          "[\\p{Nd}.,:]++(am|pm|AM|PM|km|cm|mm|m|kg|mg|lbs?|oz|ft|mph|k|K|bn|GB|MB|hrs|min)");
  private static final List<String> CLITICS = List.of("s", "re", "ve", "ll", "d", "m");

  /** Words written as one, with the length of their first part. */
  private static final Map<String, Integer> FUSED =
      Map.of(
          "cannot", 3, "gonna", 3, "wanna", 3, "gotta", 3, "dont", 2, "didnt", 3, "doesnt", 4,
          "isnt", 2, "thats", 4);

  private static final List<String> URL_STARTS = List.of("http://", "https://", "ftp://", "www.");

  /** Every repeat is bounded, so a failed match costs constant time. */
  private static final Pattern EMAIL =
      Pattern.compile("[\\w.+-]{1,64}+@(?:[\\w-]{1,63}+\\.){1,8}[A-Za-z]{2,24}+");

  private final String text;
  private final boolean mayHoldEmail;
  private final IntArrayList starts = new IntArrayList(48);
  private final IntArrayList ends = new IntArrayList(48);

  /** Where the tokens start and end. */
  record Spans(int[] starts, int[] ends) {}

  private Tokeniser(String text) {
    this.text = text;
    mayHoldEmail = text.indexOf('@') >= 0;
  }

  static Spans tokenise(String text) {
    return new Tokeniser(text).scan();
  }

  private Spans scan() {
    int index = 0;
    while (index < text.length()) {
      int c = text.codePointAt(index);
      if (isSpace(c)) {
        index++;
      } else if (Character.isLetterOrDigit(c)) {
        index = scanWord(index);
      } else {
        index = add(index, skip(symbolEnd(index, c), Characters::isAttached));
      }
    }
    return new Spans(starts.toIntArray(), ends.toIntArray());
  }

  private int scanWord(int start) {
    int addressEnd = addressEnd(start);
    if (addressEnd > start) {
      return add(start, skip(addressEnd, Characters::isAttached));
    }
    int end = alphanumericEnd(start);
    while (Character.isLetterOrDigit(at(end + 1)) && joins(start, end)) {
      end = alphanumericEnd(end + 1);
    }
    if (at(end) == '.' && takesStop(start, end)) {
      return add(start, skip(end + 1, Characters::isAttached));
    }
    int cut = innerBoundary(start, end);
    return add(cut > start ? add(start, cut) : start, end);
  }

  private int alphanumericEnd(int from) {
    int index = from;
    for (int c = at(index);
        Character.isLetterOrDigit(c) || Characters.isAttached(c);
        c = at(index)) {
      index += Character.charCount(c);
    }
    return index;
  }

  /** The end of the URL or e-mail address that starts here, or else the start. */
  private int addressEnd(int start) {
    if ("hfw".indexOf(text.charAt(start)) >= 0) {
      for (String prefix : URL_STARTS) {
        if (text.startsWith(prefix, start)) {
          return urlEnd(start);
        }
      }
    }
    if (!mayHoldEmail) {
      return start;
    }
    Matcher email = EMAIL.matcher(text).region(start, text.length());
    return email.lookingAt() ? email.end() : start;
  }

  private int urlEnd(int start) {
    int end = skip(start, c -> !isSpace(c) && c != '"' && c != '<' && c != '>');
    boolean bracketed = text.substring(start, end).indexOf('(') >= 0;
    while (".,;:!?'”’)]".indexOf(at(end - 1)) >= 0 && !(bracketed && at(end - 1) == ')')) {
      end--;
    }
    return end;
  }

  /** Whether the mark between two letters or digits is part of the word. */
  private boolean joins(int start, int mark) {
    int before = text.codePointBefore(mark);
    int after = at(mark + 1);
    boolean inNumber = Character.isDigit(before) && Character.isDigit(after);
    return switch (at(mark)) {
      case '\'', '’', '_' -> true;
      case '.' -> !Character.isUpperCase(after) || !Character.isLowerCase(at(mark + 2));
      case ',' -> inNumber && skip(mark + 1, Character::isDigit) == mark + 4;
      case ':', '/' -> inNumber;
      case '&' -> Character.isUpperCase(before) && Character.isUpperCase(after);
      case '-', '‐', '‑' ->
          mark - start <= LONGEST_PREFIX && BOUND_PREFIXES.contains(lower(start, mark));
      default -> false;
    };
  }

  private boolean takesStop(int start, int stop) {
    return stop - start <= Abbreviations.LONGEST
        && at(stop + 1) != '.'
        && Abbreviations.ownsStop(
            text.substring(start, stop),
            at(skip(stop + 1, c -> isSpace(c) || Characters.isCloser(c))));
  }

  /** Where a clitic or a unit starts inside the word, or else the word's start. */
  private int innerBoundary(int start, int end) {
    if (Character.isDigit(at(start)) && Character.isLetter(at(end - 1))) {
      Matcher measure = MEASURE.matcher(text).region(start, end);
      if (measure.matches()) {
        return measure.start(1);
      }
    }
    for (int mark = end - 2; mark > start && mark >= end - 3; mark--) {
      if (isApostrophe(at(mark))) {
        if (lower(mark - 1, mark).equals("n") && lower(mark + 1, end).equals("t")) {
          return mark - 1;
        }
        return cliticEnd(mark) == end ? mark : start;
      }
    }
    boolean mayBeFused = end - start >= 4 && end - start <= 6;
    return mayBeFused ? start + FUSED.getOrDefault(lower(start, end), 0) : start;
  }

  /** The end of the clitic that this apostrophe opens, or else the apostrophe's index. */
  private int cliticEnd(int apostrophe) {
    for (String clitic : CLITICS) {
      int end = apostrophe + 1 + clitic.length();
      if (text.regionMatches(true, apostrophe + 1, clitic, 0, clitic.length())
          && !Character.isLetterOrDigit(at(end))) {
        return end;
      }
    }
    return apostrophe;
  }

  private int symbolEnd(int start, int c) {
    boolean afterSpace = isSpace(at(start - 1));
    if (isApostrophe(c)) {
      return Math.max(cliticEnd(start), start + 1);
    }
    if (c == '.' && afterSpace && Character.isDigit(at(start + 1))) {
      return skip(start + 1, Character::isDigit);
    }
    if (Characters.isTerminator(c)) {
      return skip(start, Characters::isTerminator);
    }
    if ((c == ':' || c == ';') && afterSpace) {
      int mouth = at(start + 1) == '-' ? start + 2 : start + 1;
      if ("()DP".indexOf(at(mouth)) >= 0 && isSpace(at(mouth + 1))) {
        return mouth + 1;
      }
    }
    return "-*=_+~#<>/$`".indexOf(c) >= 0
        ? skip(start, d -> d == c)
        : start + Character.charCount(c);
  }

  private int add(int start, int end) {
    starts.add(start);
    ends.add(end);
    return end;
  }

  private String lower(int start, int end) {
    return text.substring(start, end).toLowerCase(Locale.ROOT);
  }

  private int at(int index) {
    return Characters.at(text, index);
  }

  private int skip(int from, IntPredicate test) {
    return Characters.skip(text, from, test);
  }
}
