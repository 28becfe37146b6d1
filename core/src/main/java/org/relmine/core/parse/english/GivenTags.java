package org.relmine.core.parse.english;

import com.google.common.base.Suppliers;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Sentence;

/** Fills in what the English grammar reads and another parser left out: Penn tags and lemmas. */
public final class GivenTags {
  private static final Set<String> MODALS =
      Set.of(
          "can", "ca", "could", "may", "might", "must", "shall", "should", "will", "wo", "would",
          "'ll", "ought");
  private static final Set<String> POSSESSIVES =
      Set.of("my", "your", "his", "her", "its", "our", "their");
  private static final Set<String> RELATIVES = Set.of("who", "whom", "whose", "which", "what");
  private static final Set<String> PAST = Set.of("was", "were", "had", "did");
  private static final Set<String> PERFECT = Set.of("have", "has", "had", "having", "'ve");

  private static final Set<String> PENN =
      Set.of(
          "CC", "CD", "DT", "EX", "IN", "JJ", "JJR", "JJS", "MD", "NN", "NNS", "NNP", "NNPS", "PDT",
          "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "TO", "VB", "VBD", "VBG", "VBN", "VBP",
          "VBZ", "WDT", "WP", "WP$", "WRB");
  private static final Supplier<EnglishParser> PARSER =
      Suppliers.memoize(() -> (EnglishParser) Language.EN.newParser());

  private GivenTags() {}

  /** Mends the token in place. The features are CoNLL-U's, and a missing lemma is the form. */
  public static void complete(Sentence sentence, int token, String features, boolean lacksLemma) {
    if (!PENN.contains(sentence.tags()[token])) {
      sentence.tags()[token] = penn(sentence, token, features);
    }
    if (lacksLemma) {
      sentence.lemmas()[token] = PARSER.get().lemma(sentence.form(token), Tag.of(sentence, token));
    }
  }

  /** From the universal tag and features, or without features from the form and its auxiliaries. */
  private static String penn(Sentence sentence, int token, String features) {
    String form = lowerForm(sentence, token);
    boolean plural =
        features.contains("Number=") ? features.contains("Number=P") : isSForm(sentence, token);
    return switch (sentence.partsOfSpeech()[token]) {
      case NOUN -> plural ? "NNS" : "NN";
      case PROPN -> features.contains("Number=P") ? "NNPS" : "NNP";
      case VERB -> verb(sentence, token, features);
      case AUX -> MODALS.contains(form) ? "MD" : verb(sentence, token, features);
      case PRON, DET -> pronoun(sentence, token, features);
      case ADJ -> features.contains("=Cmp") ? "JJR" : features.contains("=Sup") ? "JJS" : "JJ";
      case ADV -> form.startsWith("wh") ? "WRB" : "RB";
      case PART ->
          sentence.labels()[token].equals("case") ? "POS" : form.equals("to") ? "TO" : "RB";
      case ADP, SCONJ -> sentence.labels()[token].equals("compound:prt") ? "RP" : "IN";
      case CCONJ -> "CC";
      case NUM -> "CD";
      case INTJ -> "UH";
      case PUNCT -> ".";
      case SYM -> "SYM";
      case X -> "FW";
    };
  }

  private static String pronoun(Sentence sentence, int token, String features) {
    String form = lowerForm(sentence, token);
    if (RELATIVES.contains(form) || features.contains("PronType=Rel")) {
      return form.equals("whose") ? "WP$" : "WP";
    }
    String label = sentence.labels()[token];
    if (POSSESSIVES.contains(form) && (label.endsWith("poss") || label.equals("det"))) {
      return "PRP$";
    }
    return label.equals("det") ? "DT" : "PRP";
  }

  private static String verb(Sentence sentence, int token, String features) {
    String form = lowerForm(sentence, token);
    if (features.contains("VerbForm=Inf") || features.contains("Mood=Imp")) {
      return "VB";
    }
    if (features.contains("VerbForm=Part") || features.contains("VerbForm=Ger")) {
      return form.endsWith("ing") ? "VBG" : "VBN";
    }
    if (features.contains("Tense=")) {
      return features.contains("Tense=Past") ? "VBD" : form.endsWith("s") ? "VBZ" : "VBP";
    }
    if (form.matches(".*[aeiouy].*ing")) {
      return "VBG";
    }
    boolean helped = false;
    boolean participle = Set.of("acl", "amod", "case").contains(sentence.labels()[token]);
    for (int other = 0; other < token; other++) {
      String label = sentence.labels()[other];
      if (sentence.heads()[other] == token) {
        String helper = lowerForm(sentence, other);
        participle |= label.equals("aux:pass") || (label.equals("aux") && PERFECT.contains(helper));
        helped |= label.equals("aux") || (label.equals("mark") && helper.equals("to"));
      }
    }
    if (participle || helped) {
      return participle ? "VBN" : "VB";
    }
    if (PAST.contains(form) || form.endsWith("ed") || IrregularVerbs.baseOf(form) != null) {
      return "VBD";
    }
    return form.endsWith("s") && !form.endsWith("ss") ? "VBZ" : "VBP";
  }

  /** Without a lemma, "bus", "class" and "basis" are told by their endings. */
  private static boolean isSForm(Sentence sentence, int token) {
    String form = lowerForm(sentence, token);
    return !sentence.lemmas()[token].equalsIgnoreCase(form) || form.matches(".*[^siu]s");
  }

  private static String lowerForm(Sentence sentence, int token) {
    return sentence.form(token).toLowerCase(Locale.ROOT);
  }
}
