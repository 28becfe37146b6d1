package org.relmine.core.pattern.japanese;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Brackets;
import org.relmine.core.parse.japanese.Bunsetsu;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.Span;

/** Makes the tree of {@link Unit}s, which is the same whichever dictionary cut the words. */
final class Units {
  private final Sentence sentence;
  private final WordClass[] classes;
  private final List<Bunsetsu> bunsetsu;
  private final boolean[] aside;

  /** For each token, the phrase that it is in. */
  private final @Nullable Span[] phraseAt;

  private Units(Sentence sentence, List<Span> phrases) {
    this.sentence = sentence;
    classes = WordClass.of(sentence);
    bunsetsu = Bunsetsu.of(sentence);
    phraseAt = new Span[sentence.size()];
    phrases.forEach(phrase -> Arrays.fill(phraseAt, phrase.start(), phrase.end(), phrase));
    aside = new boolean[sentence.size()];
    IntList asides = Brackets.asides(sentence.text());
    for (int token = 0, i = 0; token < aside.length && i < asides.size(); token++) {
      while (i < asides.size() && sentence.starts()[token] >= asides.getInt(i + 1)) {
        i += 2;
      }
      aside[token] =
          i < asides.size()
              && sentence.starts()[token] >= asides.getInt(i)
              && phraseAt[token] == null;
    }
  }

  static List<Unit> of(Sentence sentence, List<Span> phrases) {
    return new Units(sentence, phrases).build();
  }

  private List<Unit> build() {
    List<Unit> units = new ArrayList<>();
    List<Bunsetsu> lasts = new ArrayList<>();
    int[] unitOf = new int[bunsetsu.size()];
    UnitReader reader = new UnitReader(sentence, classes, phraseAt);
    for (int first = 0, next = 1; first < bunsetsu.size(); first = next++) {
      while (next < bunsetsu.size() && continues(next)) {
        next++;
      }
      Arrays.fill(unitOf, first, next, units.size());
      Bunsetsu last = bunsetsu.get(next - 1);
      Unit unit = reader.read(units.size(), visible(bunsetsu.get(first).start(), last.end()));
      unit.parallel = last.link() == Bunsetsu.Link.PARALLEL;
      units.add(unit);
      lasts.add(last);
    }
    for (Unit unit : units) {
      int head = lasts.get(unit.index).head();
      if (head != Sentence.ROOT && unitOf[head] > unit.index) {
        unit.head = units.get(unitOf[head]);
        unit.head.dependents.add(unit);
      }
    }
    units.forEach(UnitReader::addImpliedPredicate);
    return units;
  }

  /** Whether the bunsetsu belongs to the unit of the one before it. */
  private boolean continues(int index) {
    Bunsetsu one = bunsetsu.get(index);
    int start = one.start();
    Span phrase = phraseAt[start];
    if (aside[start] || (phrase != null && phrase.start() < start)) {
      return true;
    }
    if (classes[start - 1] != WordClass.PARTICLE || one.end() - start > 4) {
      return false;
    }
    StringBuilder particles = new StringBuilder(sentence.form(start - 1));
    for (int token = start; token < one.end() && !classes[token].isPunctuation(); token++) {
      particles.append(sentence.form(token));
    }
    // In 薬師如来を本尊として, して is a verb.
    return Particles.isCompound(particles.toString()) && !hasObject(index);
  }

  private boolean hasObject(int index) {
    return bunsetsu.subList(0, index - 1).stream()
        .anyMatch(
            other ->
                other.head() == index && sentence.form(other.end() - 1).equals(Particles.OBJECT));
  }

  private IntList visible(int start, int end) {
    IntList tokens = new IntArrayList(end - start);
    for (int token = start; token < end; token++) {
      if (!aside[token]) {
        tokens.add(token);
      }
    }
    return tokens;
  }
}
