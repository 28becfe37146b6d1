package org.relmine.core.parse.english;

import com.google.common.base.Splitter;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells when a full stop belongs to the word before it. */
final class Abbreviations {
  /** No longer word is an abbreviation, which bounds the work at each full stop. */
  static final int LONGEST = 16;

  private static final Set<String> LEADING =
      words(
          """
          Mr Mrs Ms Messrs Mme Mlle Prof Rev Fr Hon Gov Sen Rep Reps Pres Gen Col Maj Capt Cmdr Lt
          Sgt Cpl Pvt Adm Brig Msgr Mt Mts Ft Ste vs v cf viz e.g i.e a.k.a approx ca esp incl lit
          feat
          """);
  private static final Set<String> GENERAL =
      words(
          """
          Dr St Sts Jr Sr Esq Inc Ltd Co Corp Bros Pty Dept Univ Assn Ave Blvd Rd Hwy Jan Feb Apr Aug
          Sep Sept Oct Nov Dec Tue Tues Thu Thur Thurs Fri Ala Ariz Calif Colo Conn Fla Ga Ky Md Mich
          Minn Neb Nev Okla Tenn Va Vt Wis Wyo Ph Wm Chas Thos etc al ed eds trans abbr pl sp spp var
          subsp syn sq lb lbs oz govt dept Gk Lat Russ Ital Bhd Sdn Drs mi est vols
          """);
  private static final Set<String> BEFORE_NUMBER =
      words(
          """
          No no Nos nos Nr Vol vol Vols Op op Fig fig Art art Ch ch Sec sec Pt pt pp Mar Jun Jul
          fl pop ll Deut Num Ex ext tel Rs
          """);
  private static final Pattern DOTTED = Pattern.compile("(?:\\p{L}\\p{Ll}?\\.)+\\p{L}\\p{Ll}?");

  private Abbreviations() {}

  static Set<String> words(String list) {
    return Set.copyOf(Splitter.onPattern("\\s").omitEmptyStrings().splitToList(list));
  }

  /** Whether the word always leads into another, and so never ends a sentence. */
  static boolean isLeading(String word) {
    return LEADING.contains(word);
  }

  /** Whether the word owns the stop after it, given the next character that is not a space. */
  static boolean ownsStop(String word, int next) {
    if (word.length() == 1) {
      // A last letter is more often a numeral or a name, as in "Henry V.", than an initial.
      return Character.isLetter(word.charAt(0)) && !Characters.isSpace(next);
    }
    return LEADING.contains(word)
        || GENERAL.contains(word)
        || (Character.isDigit(next) && BEFORE_NUMBER.contains(word))
        || (word.indexOf('.') > 0 && DOTTED.matcher(word).matches());
  }
}
