package org.relmine.core.pattern.japanese;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.Span;

/** A bunsetsu as patterns see it. A title or a compound particle is never spread over two. */
final class Unit {
  final int index;
  final List<Unit> dependents = new ArrayList<>();

  /** Always a later unit. */
  @Nullable Unit head;

  /** The phrase that it stands for, if that is all of its noun. */
  @Nullable Span phrase;

  /** The name that its noun is written together with: 京都 in 京都出身. */
  @Nullable Span owner;

  /** The noun that is written before its name: 家臣 in 家臣・明智光秀. */
  String description = "";

  /** The names before its own in a list with dots: 京都 in 京都・大阪. */
  final List<Span> listed = new ArrayList<>();

  /** Its noun or other content, as a pattern would say it. Empty for a verb or an adjective. */
  String noun = "";

  /** The class of its last content word. */
  WordClass kind = WordClass.UNKNOWN;

  /** Its particles in their standard form, without は and も. */
  String particle = "";

  /** Whether it is marked by は or も. */
  boolean topic;

  boolean comma;
  boolean parallel;
  @Nullable Predicate predicate;

  Unit(int index) {
    this.index = index;
  }

  /** A unit for a name that the sentence leaves out. */
  static Unit standingFor(Span name) {
    Unit unit = new Unit(-1);
    unit.phrase = name;
    unit.noun = name.text();
    return unit;
  }

  boolean isNominal() {
    return !noun.isEmpty() && (kind.isNominal() || phrase != null);
  }

  boolean isName() {
    return phrase != null && phrase.name();
  }

  /** A noun that a pattern can hold: no name, number, time or mere function word. */
  boolean isCommonNoun() {
    return isNominal()
        && !isName()
        && switch (kind) {
          case FORMAL_NOUN, PRONOUN, NUMBER, COUNTER, TIME_NOUN -> false;
          default -> noun.chars().noneMatch(c -> c < 0x80);
        };
  }

  boolean hasDependent(String marker) {
    return dependents.stream().anyMatch(unit -> unit.isNominal() && unit.particle.equals(marker));
  }
}
