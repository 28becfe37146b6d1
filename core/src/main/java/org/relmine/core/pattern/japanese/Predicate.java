package org.relmine.core.pattern.japanese;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A verb, adjective or copula with what its endings say. They are read from the spelling, on which
 * the dictionaries agree, and not from their tags or cuts.
 *
 * @param lemma the dictionary form, such as 建立する; だ for the copula
 * @param vowelStem whether it conjugates like 見る rather than 取る
 */
record Predicate(
    String lemma,
    boolean vowelStem,
    Voice voice,
    boolean negated,
    Mood mood,
    Ending ending,
    boolean past) {
  static final String COPULA = "だ";

  enum Voice {
    ACTIVE,
    PASSIVE,
    CAUSATIVE,
    CAUSED
  }

  /** Each with the words that say it in a pattern. */
  enum Mood {
    PLAIN(""),
    POSSIBLE("ことができる"),
    SUPPOSED("だろう"),
    INTENDED("つもりだ");

    private final String words;

    Mood(String words) {
      this.words = words;
    }
  }

  /** How the clause goes on. */
  enum Ending {
    /** It ends the sentence or modifies a noun. */
    FINAL,
    /** Another clause follows, mostly about the same subject: 書き, 書いて. */
    CHAINED,
    /** Another clause follows, about the same topic at most: 書いたが. */
    JOINED,
    QUOTED,
    /** 書いたのは. */
    CLEFT,
    /** A condition, question or purpose, which states nothing. */
    OPEN
  }

  private static final Set<String> PASSIVES = Set.of("れる", "られる");
  private static final Set<String> CAUSATIVES = Set.of("せる", "させる", "しめる");
  private static final Set<String> NEGATIONS = Set.of("ない", "無い", "ぬ", "ず", "ん", "まい");
  private static final Set<String> CLAUSE_ENDS = Set.of("と", "か", "かも");
  private static final Pattern OPEN =
      Pattern.compile("(?:ば|[ただ]ら|なら|[てで]も|か|かどうか|かは|かを|かが|よう|ように|べく|には|より|まで|までに)$|なければ|なくては");
  private static final Pattern SUPPOSED = Pattern.compile("[だあ]ろう|でしょう|かも[し知]|らしい|はずだ|そうだ");
  private static final Pattern INTENDED =
      Pattern.compile(".(?:[おこごそとのぼもろよょ]う(?:と|$)|た[いく]|たかっ|べ[きし]|つもり)");
  private static final Pattern QUOTED = Pattern.compile("と[はも]?$|という$");
  private static final Pattern JOINED = Pattern.compile("(?:が|けど|けれど|ので|から|ものの|のに|[るたいだ]し)$");
  private static final Pattern CHAINED =
      Pattern.compile("(?:[いきぎしちにびみりえけげせてでねべめれじずく見得経出来]|ながら|つつ|てから)$");

  /**
   * Reads a predicate.
   *
   * @param spelling all of it as written, particles included
   * @param following the lemmas of the words after the first
   */
  static Predicate of(String lemma, String tag, String spelling, List<String> following) {
    // The voice of とされる and the negation of かもしれない are not this verb's.
    List<String> endings =
        following.stream().takeWhile(word -> !CLAUSE_ENDS.contains(word)).toList();
    boolean passive = endings.stream().anyMatch(PASSIVES::contains);
    boolean causative = endings.stream().anyMatch(CAUSATIVES::contains);
    boolean negated = endings.stream().filter(NEGATIONS::contains).count() % 2 == 1;
    boolean bare = spelling.equals(lemma);
    Mood mood = Mood.PLAIN;
    if (SUPPOSED.matcher(spelling).find()) {
      mood = Mood.SUPPOSED;
    } else if (!bare && INTENDED.matcher(spelling).find()) {
      mood = Mood.INTENDED;
    } else if (spelling.contains("でき") || spelling.contains("出来")) {
      mood = lemma.equals("できる") || lemma.equals("出来る") ? Mood.PLAIN : Mood.POSSIBLE;
    }
    return new Predicate(
        lemma,
        tag.contains("母音動詞") || tag.contains("一段"),
        causative
            ? passive ? Voice.CAUSED : Voice.CAUSATIVE
            : passive ? Voice.PASSIVE : Voice.ACTIVE,
        negated,
        mood,
        bare ? Ending.FINAL : ending(spelling, mood),
        !bare && (spelling.indexOf('た', 1) > 0 || spelling.matches(".+[んい]だ.*")));
  }

  /** One that is only implied, as by a noun at the end of a clause. */
  static Predicate implied(String lemma, Ending ending) {
    return new Predicate(lemma, false, Voice.ACTIVE, false, Mood.PLAIN, ending, true);
  }

  private static Ending ending(String spelling, Mood mood) {
    if (spelling.endsWith("のは") || spelling.endsWith("のが")) {
      return Ending.CLEFT;
    }
    if (OPEN.matcher(spelling).find() && mood != Mood.INTENDED) {
      return Ending.OPEN;
    }
    if (QUOTED.matcher(spelling).find()) {
      return Ending.QUOTED;
    }
    if (JOINED.matcher(spelling).find() && !spelling.endsWith("てから")) {
      return Ending.JOINED;
    }
    return CHAINED.matcher(spelling).find() && !spelling.endsWith("ない")
        ? Ending.CHAINED
        : Ending.FINAL;
  }

  boolean isCopula() {
    return lemma.equals(COPULA);
  }

  boolean isAdjective() {
    return lemma.endsWith("い") || (lemma.endsWith(COPULA) && !isCopula());
  }

  boolean isAsserted() {
    return !negated && (mood == Mood.PLAIN || mood == Mood.POSSIBLE);
  }

  /** In the plain present, with its voice, negation and mood. */
  String wording() {
    String voiced =
        switch (voice) {
          case ACTIVE -> lemma;
          case PASSIVE -> stem("さ", "ら") + "れる";
          case CAUSATIVE -> stem("さ", "さ") + "せる";
          case CAUSED -> stem("さ", "さ") + "せられる";
        };
    if (mood == Mood.POSSIBLE) {
      return voiced + (negated ? "ことができない" : mood.words);
    }
    String said = negated ? negative(voiced) : voiced;
    return mood == Mood.PLAIN || !said.endsWith(COPULA)
        ? said + mood.words
        : cut(said, 1) + "である" + mood.words;
  }

  private String negative(String voiced) {
    if (voice != Voice.ACTIVE) {
      return cut(voiced, 1) + "ない";
    }
    if (lemma.endsWith(COPULA) || lemma.endsWith("い")) {
      return cut(lemma, 1) + (lemma.endsWith(COPULA) ? "ではない" : "くない");
    }
    return lemma.equals("ある") ? "ない" : stem("し", "") + "ない";
  }

  /** The form that takes れる, せる and ない. */
  private String stem(String ofSuru, String afterVowel) {
    if (lemma.endsWith("する")) {
      return cut(lemma, 2) + ofSuru;
    }
    if (vowelStem || lemma.endsWith("じる") || lemma.equals("来る")) {
      return cut(lemma, 1) + afterVowel;
    }
    int row = "うくぐすつぬぶむる".indexOf(lemma.charAt(lemma.length() - 1));
    return row < 0 ? lemma : cut(lemma, 1) + "わかがさたなばまら".charAt(row);
  }

  private static String cut(String word, int characters) {
    return word.substring(0, word.length() - characters);
  }
}
