package org.relmine.core.parse.japanese;

import java.util.List;
import java.util.Set;

/**
 * Bunsetsu boundaries by rule. Polite and spoken turns of phrase hardly occur in the encyclopedia
 * that the chunker learns from.
 */
final class Idioms {
  private static final int TE_FORM = "タ系連用テ形".hashCode();
  private static final int CONDITIONAL = "基本条件形".hashCode();
  private static final String FINAL_MARKS = "！？…‥♪";

  private static final Set<String> AFTER_TE =
      Set.of(
          "いただく", "頂く", "いただける", "頂ける", "くださる", "下さる", "ほしい", "欲しい", "あげる", "もらう", "貰う", "もらえる",
          "くれる", "行く", "来る", "みる", "しまう", "おる", "まいる", "参る");

  private static final Set<String> AFTER_CONDITION = Set.of("なる", "いける", "いい", "よい", "良い");
  private static final Set<String> ABLE = Set.of("できる", "出来る");
  private static final Set<String> AFTER_VERBAL_NOUN =
      Set.of("する", "できる", "出来る", "いたす", "致す", "くださる", "下さる", "いただく", "頂く", "いただける", "頂ける");

  private Idioms() {}

  /** Whether the token stays in the bunsetsu of the token before it. */
  static boolean continues(List<Token> tokens, int at) {
    Token here = tokens.get(at);
    Entry before = tokens.get(at - 1).entry();
    String lemma = here.entry().lemma();
    return switch (here.kind()) {
      case COMMA, STOP, CLOSING, COPULA -> true;
      case SYMBOL -> at == tokens.size() - 1 || FINAL_MARKS.indexOf(here.first()) >= 0;
      case FORMAL_NOUN -> isAbilityOrOutcome(tokens, at);
      case VERB, ADJECTIVE, AUXILIARY ->
          (before.form() == TE_FORM && AFTER_TE.contains(lemma))
              || (before.form() == CONDITIONAL && AFTER_CONDITION.contains(lemma))
              || (before.kind() == WordClass.VERBAL_NOUN && AFTER_VERBAL_NOUN.contains(lemma))
              || before.lemma().equals("かも")
              || (at > 2 && isAbilityOrOutcome(tokens, at - 2))
              || isSplitCopula(tokens, at);
      default -> false;
    };
  }

  /** 書くことができる, 書くことになる. */
  private static boolean isAbilityOrOutcome(List<Token> tokens, int noun) {
    if (noun + 2 >= tokens.size()
        || tokens.get(noun - 1).entry().form() == 0
        || !lemma(tokens, noun).equals("こと")) {
      return false;
    }
    String verb = lemma(tokens, noun + 2);
    return ABLE.contains(verb) || (verb.equals("なる") && lemma(tokens, noun + 1).equals("に"));
  }

  /** ではない, でもあります. */
  private static boolean isSplitCopula(List<Token> tokens, int at) {
    return at > 1
        && tokens.get(at - 2).last() == 'で'
        && (lemma(tokens, at - 1).equals("は") || lemma(tokens, at - 1).equals("も"))
        && (lemma(tokens, at).equals("ある") || lemma(tokens, at).equals("ない"));
  }

  private static String lemma(List<Token> tokens, int at) {
    return tokens.get(at).entry().lemma();
  }
}
