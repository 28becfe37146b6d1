package org.relmine.core.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Knows the sentences that a web page says about itself, and those written for search engines. */
final class WebNoise {
  private static final List<Phrase> NOTICES =
      phrases(
          "©|all rights reserved|copyright (c)|we use cookies|site uses cookies|our use of cookies"
              + "|accept all cookies| our privacy policy| our cookie policy| our terms of"
              + "| our newsletter|you agree to|click here|enable javascript|javascript is disabled"
              + "|your browser|your email address|appeared first on|are registered trademarks of"
              + "|is a registered trademark of|powered by wordpress|protected by recaptcha"
              + "|may earn a commission|services llc associates|an amazon associate|add to cart"
              + "|this site is not affiliated|this website is not affiliated"
              + "|無断転載|当サイト|当ブログ|クッキーを使用|cookieを使用|javascriptを有効|こちらをクリック"
              + "|はこちら。|はこちらから|登録商標です|ログインしてください|続きを読む|カートに入れ");

  /** These start a notice, unless the sentence goes on as prose about a title or a thing. */
  private static final List<Phrase> OPENERS =
      phrases(
          "copyright 1|copyright 2|powered by |posted by |posted on |posted in |filed under"
              + "|read more|continue reading|skip to |share this|share on |sign up |sign in "
              + "|log in |subscribe to |follow us|like us on|contact us|related:|tags:|photo by "
              + "|photo:|last updated|you are here|welcome to |sponsored by |leave a reply");

  private static final List<Phrase> PROSE = phrases(" is | was | were |, the |, it |, a ");
  private static final int LONGEST_NOTICE = 90;
  private static final List<Phrase> SALES =
      phrases(
          "buy cheap|buy now!|order now!|order now and|shop now|call now|free shipping|promo code"
              + "|送料無料|今すぐ購入");
  private static final List<String> MENU_SEPARATORS =
      List.of(" | ", " » ", " › ", " > ", " · ", " • ", "｜", " ＞ ");
  private static final CharMatcher STOP = CharMatcher.anyOf(".!?。！？\"”’)）」");
  private static final int MENU_WORDS = 6;

  /** In stuffed text, few of the runs of this many characters are new. In prose most are. */
  private static final int RUN = 4;

  private static final double LEAST_NEW_RUNS = 0.55;
  private static final int RUN_HASH_BITS = 13;

  /** A sentence that lacks the phrase's last run is not searched for it. */
  private record Phrase(String text, int lastRun) {}

  private final String lower;
  private final BitSet runs = new BitSet(1 << RUN_HASH_BITS);
  private int lastRun;

  private WebNoise(String sentence) {
    lower = sentence.toLowerCase(Locale.ROOT);
    long run = 0;
    for (int i = 0; i < lower.length(); i++) {
      run = (run << (Long.SIZE / RUN)) | lower.charAt(i);
      lastRun = (int) (HashCommon.mix(run) >>> (Long.SIZE - RUN_HASH_BITS));
      runs.set(lastRun);
    }
  }

  /** Why the sentence is dropped, or nothing if it is kept. */
  static Optional<ParseCount> objection(String sentence) {
    WebNoise signs = new WebNoise(sentence);
    if (signs.holdsAny(NOTICES) || signs.opensAsNotice() || isMenu(sentence)) {
      return Optional.of(ParseCount.BOILERPLATE);
    }
    return signs.holdsAny(SALES) || signs.isStuffed() || isShouted(sentence)
        ? Optional.of(ParseCount.SPAM)
        : Optional.empty();
  }

  private static boolean isMenu(String sentence) {
    if (STOP.matches(sentence.charAt(sentence.length() - 1))) {
      return sentence.indexOf('|') < sentence.lastIndexOf('|') && sentence.contains(" | ");
    }
    List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(sentence);
    return MENU_SEPARATORS.stream().anyMatch(sentence::contains)
        || (words.size() >= MENU_WORDS
            && words.stream().allMatch(w -> Character.isUpperCase(w.charAt(0)) || w.equals("&")));
  }

  /** In capitals every word looks like a name, and such a copy could stand in for the original. */
  private static boolean isShouted(String sentence) {
    for (int i = 0; i < sentence.length(); i++) {
      if (Character.isLetter(sentence.charAt(i)) && !Character.isUpperCase(sentence.charAt(i))) {
        return false;
      }
    }
    return sentence.indexOf(' ') < sentence.lastIndexOf(' ');
  }

  private boolean opensAsNotice() {
    for (Phrase opener : OPENERS) {
      if (runs.get(opener.lastRun()) && lower.startsWith(opener.text())) {
        return lower.length() <= LONGEST_NOTICE && !holdsAny(PROSE);
      }
    }
    return false;
  }

  /** The longer a sentence, the more it repeats itself anyway. */
  private boolean isStuffed() {
    return runs.cardinality() < LEAST_NEW_RUNS * lower.length() / (1 + lower.length() / 1000.0);
  }

  private boolean holdsAny(List<Phrase> phrases) {
    for (Phrase phrase : phrases) {
      if ((phrase.text().length() < RUN || runs.get(phrase.lastRun()))
          && lower.contains(phrase.text())) {
        return true;
      }
    }
    return false;
  }

  private static List<Phrase> phrases(String list) {
    return Splitter.on('|')
        .splitToStream(list)
        .map(text -> new Phrase(text, new WebNoise(text).lastRun))
        .toList();
  }
}
