package org.relmine.core.pattern.japanese;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.Span;

/** Finds the phrases that a noun stands for, through lists and appositions, and its owners. */
final class Nouns {
  static final Set<String> ONE_OF = Set.of("一つ", "ひとつ", "1つ", "一人", "ひとり", "1人", "一種");

  private static final float LISTED = 0.93f;

  /** Nouns that say what someone or something is to another. */
  private static final Pattern RELATIONAL =
      Pattern.compile(
          ".*[子男女弟兄姉妹父母妻夫室孫甥姪娘婿臣主師者長王妃后将]|首都|出身|生まれ|在住|所属|所蔵|主演|原作|主催|配下|門下|傘下|著書|作品|小説|代表作|子会社");

  /**
   * A phrase in a clause.
   *
   * @param link the particle by which it hangs from a common noun, or empty if it is there itself
   */
  record Filler(Span phrase, String link, float confidence) {}

  private Nouns() {}

  static boolean isConjunct(Unit unit) {
    Unit head = unit.head;
    if (head == null
        || !head.isNominal()
        || !unit.isNominal()
        || unit.predicate != null
        || unit.topic) {
      return false;
    }
    return unit.particle.isEmpty()
        ? unit.parallel
        : Particles.AND.contains(unit.particle) && (unit.parallel || head.predicate == null);
  }

  static boolean isRelational(String noun) {
    return RELATIONAL.matcher(noun).matches();
  }

  /** Whether the noun says what the name after it is: 弟 in 頼朝の弟の義経. */
  static boolean isDescription(Unit noun) {
    return noun.head != null
        && noun.head.isName()
        && noun.head.index == noun.index + 1
        && noun.isCommonNoun()
        && !noun.topic
        && (noun.particle.isEmpty() || noun.particle.equals(Particles.OF))
        && (noun.kind == WordClass.ROLE_NOUN || isRelational(noun.noun));
  }

  /** The unit's own phrase, and those listed with it. */
  static List<Filler> fillers(Unit unit) {
    List<Filler> fillers = new ArrayList<>();
    addFillers(unit, "", 1, fillers);
    return fillers;
  }

  /** The phrases that modify the unit's noun or description: Y in Yの弟 and in Y出身. */
  static List<Filler> owners(Unit unit) {
    List<Filler> owners = new ArrayList<>();
    if (unit.owner != null) {
      owners.add(new Filler(unit.owner, Particles.OF, 1));
      return owners;
    }
    for (Unit before : unit.dependents) {
      if (Particles.ADNOMINAL.contains(before.particle)) {
        addFillers(before, before.particle, before.index == unit.index - 1 ? 1 : 0.8f, owners);
      }
    }
    return owners;
  }

  private static void addFillers(Unit unit, String link, float confidence, List<Filler> fillers) {
    if (unit.phrase != null) {
      fillers.add(new Filler(unit.phrase, link, confidence));
    }
    unit.listed.forEach(name -> fillers.add(new Filler(name, link, confidence * LISTED)));
    for (Unit before : unit.dependents) {
      if (isConjunct(before) && before.isName() == unit.isName()) {
        addFillers(before, link, Math.min(confidence, LISTED), fillers);
      } else if (before.particle.equals("という") && before.isName() && unit.isCommonNoun()) {
        addFillers(before, link, confidence * LISTED, fillers);
      }
    }
  }
}
