package org.relmine.core.text;

import com.google.common.base.Splitter;
import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Tells English, Japanese and other text apart, by script and by function words. */
public final class LanguageSigns {
  private static final int LONGEST_FUNCTION_WORD = 7;

  /** A passage that opens with one English function word for this many characters is English. */
  private static final int CHARS_PER_TELLING_WORD = 100;

  /** In Japanese at least one letter in this many is kana; in Chinese none is. */
  private static final int LETTERS_PER_KANA = 10;

  private static final Set<String> ENGLISH =
      words(
          "the of and to in is was were are be been for by with on at from as that this it its his"
              + " her he she they their which who has have had not or but a an also you we will");

  /** Of other languages in Latin script. Those that stand in names, such as "de", are left out. */
  private static final Set<String> FOREIGN =
      words(
          "und ist sind wurde wurden nicht ein eine einer einen mit auf im sich dem das die auch"
              + " als nach bei aus zum est sont une dans pour qui sur avec aux ont pas il elle ses"
              + " que los las en por fue una con es para su como che nel nella sono gli foi uma em"
              + " com het een werd zijn voor och att som til og det jest nie na yang dan dari ve bir");

  private static final Set<PartOfSpeech> CLOSED =
      Set.of(PartOfSpeech.ADP, PartOfSpeech.DET, PartOfSpeech.AUX, PartOfSpeech.CCONJ);

  private LanguageSigns() {}

  /** The language of most of a passage, or nothing if it has no letter. */
  public static Optional<Language> of(String text) {
    int letters = 0;
    int latin = 0;
    int kana = 0;
    for (int letter : text.codePoints().filter(Character::isLetter).toArray()) {
      letters++;
      latin += UnicodeScript.of(letter) == UnicodeScript.LATIN ? 1 : 0;
      // Half-width katakana does not count: it is what EUC-JP looks like when read as Shift_JIS.
      kana += letter >= 'ぁ' && letter <= 'ヺ' ? 1 : 0;
    }
    if (letters == 0) {
      return Optional.empty();
    }
    if (kana * LETTERS_PER_KANA >= letters) {
      return Optional.of(Language.JA);
    }
    return Optional.of(2 * latin > letters && !isForeignLatin(text) ? Language.EN : Language.OTHER);
  }

  /** Whether foreign function words and accented common words outnumber English function words. */
  static boolean isForeignLatin(String text) {
    int english = 0;
    int foreign = 0;
    for (int start = 0, end; start < text.length(); start = end + 1) {
      boolean accented = false;
      for (end = start; end < text.length() && Character.isLetter(text.charAt(end)); end++) {
        char letter = text.charAt(end);
        accented |= (letter >= 'ß' && letter <= 'ɏ') || (letter >= 'Ḁ' && letter <= 'ỿ');
      }
      if (end > start && Character.isLowerCase(text.charAt(start))) {
        String word = end - start > LONGEST_FUNCTION_WORD ? "" : text.substring(start, end);
        if (ENGLISH.contains(word)) {
          english++;
          if (foreign == 0 && english * CHARS_PER_TELLING_WORD > text.length()) {
            return false;
          }
        } else if (accented || FOREIGN.contains(word)) {
          foreign++;
        }
      }
    }
    return foreign > english + 1;
  }

  /** Tags show which words are function words, in a language that no list here covers too. */
  public static boolean haveForeignFunctionWords(List<Sentence> sentences) {
    int all = 0;
    int english = 0;
    for (Sentence sentence : sentences) {
      for (int token = 0; token < sentence.size(); token++) {
        if (CLOSED.contains(sentence.partsOfSpeech()[token])) {
          all++;
          english += ENGLISH.contains(sentence.form(token).toLowerCase(Locale.ROOT)) ? 1 : 0;
        }
      }
    }
    return all >= 3 && 3 * english < all;
  }

  private static Set<String> words(String list) {
    return Set.copyOf(Splitter.on(' ').splitToList(list));
  }
}
