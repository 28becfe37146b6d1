package org.relmine.core.pattern.japanese;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.relmine.core.pattern.Grammar;
import org.relmine.core.phrase.Span;

/** Finds what each clause of a sentence says of two phrases. */
final class Statements {
  private static final float CLEAR = 0.9f;
  private static final String THIRD_PARTY = "Z";
  private static final Predicate IS = Predicate.implied(Predicate.COPULA, Predicate.Ending.FINAL);

  /** These say nothing without the noun before them: 将軍となる, 養子に迎える. */
  private static final Set<String> INCOMPLETE =
      Set.of(
          "なる", "する", "任じる", "任命する", "就任する", "就く", "迎える", "指定する", "選ぶ", "呼ぶ", "称する", "名乗る", "改める",
          "改称する", "改名する", "持つ", "叙する", "あたる", "当たる", "みなす");

  private static final Set<String> COMPLEMENTS = Set.of("に", "と", "として");

  /** Without a subject, the object is X, and Y has one of these. */
  private static final Set<String> BESIDE_OBJECT = Set.of("に", "で", "から", "と", "として");

  private final List<Unit> units;
  private final @Nullable Span omitted;
  private final Clauses clauses;
  private final List<Grammar.Link> links = new ArrayList<>();

  private Statements(List<Unit> units, @Nullable Span omitted) {
    this.omitted = omitted;
    this.units = units;
    clauses = new Clauses(units, omitted);
  }

  /** The omitted phrase is the person whom the sentence is about without naming them. */
  static List<Grammar.Link> of(List<Unit> units, @Nullable Span omitted) {
    return new Statements(units, omitted).find();
  }

  private List<Grammar.Link> find() {
    for (Unit unit : units) {
      Predicate predicate = unit.predicate;
      if (unit.isName() && Nouns.isRelational(unit.description)) {
        addCopular(new Part(Particles.SUBJECT, unit, 1), unit, unit.description, IS);
      }
      if (predicate == null) {
        if (unit.isCommonNoun()) {
          clauses.bearer(unit).ifPresent(bearer -> addCopular(bearer, unit, unit.noun, IS));
        }
      } else if (Clauses.isStated(unit)) {
        addClause(unit, predicate, clauses.parts(unit, predicate));
      }
    }
    return links;
  }

  private void addClause(Unit clause, Predicate predicate, List<Part> parts) {
    Optional<Part> subject = Clauses.find(parts, Particles.SUBJECT);
    if (!predicate.isCopula()) {
      Optional<Part> object = Clauses.find(parts, Particles.OBJECT);
      for (Part y : parts) {
        if (!y.particle().equals(Particles.SUBJECT)) {
          subject.ifPresent(x -> addVerbal(x, y, parts, clause, predicate));
        }
        if (BESIDE_OBJECT.contains(y.particle()) && predicate.voice() == Predicate.Voice.ACTIVE) {
          object.ifPresent(x -> addVerbal(x, y, parts, clause, predicate));
        }
      }
    } else if (subject.isPresent() && clause.isCommonNoun()) {
      addCopular(subject.get(), clause, clause.noun, predicate);
    } else if (subject.isPresent() && clause.isName() && subject.get().unit().isCommonNoun()) {
      // Yの首都はXだ.
      Unit noun = subject.get().unit();
      Part x = new Part(Particles.SUBJECT, clause, subject.get().confidence());
      addCopular(x, noun, noun.noun, predicate);
      if (omitted != null
          && noun.dependents.isEmpty()
          && noun.owner == null
          && Nouns.isRelational(noun.noun)) {
        add(
            x,
            new Nouns.Filler(omitted, Particles.OF, Clauses.OMITTED),
            1,
            Statement.copular(Particles.OF, noun.noun, predicate));
      }
    }
  }

  private void addCopular(Part x, Unit owned, String noun, Predicate copula) {
    for (Nouns.Filler owner : Nouns.owners(owned)) {
      add(x, owner, 1, Statement.copular(owner.link(), noun, copula));
    }
  }

  private void addVerbal(Part x, Part y, List<Part> parts, Unit clause, Predicate predicate) {
    List<String> completions = new ArrayList<>();
    for (Part other : parts) {
      boolean needed =
          other.particle().equals(Particles.OBJECT)
              || (COMPLEMENTS.contains(other.particle())
                  && other.unit().index == clause.index - 1
                  && (INCOMPLETE.contains(predicate.lemma())
                      || (other.unit().isCommonNoun() && other.unit().owner == null)));
      if (needed && !other.equals(x) && !other.equals(y)) {
        boolean doubled =
            parts.stream().filter(part -> part.particle().equals(other.particle())).count() > 1;
        if (doubled || (!other.unit().isName() && !other.unit().isCommonNoun())) {
          return;
        }
        completions.add(
            (other.unit().isName() ? THIRD_PARTY : other.unit().noun) + other.particle());
      }
    }
    // What was said or thought is missing from the pattern.
    if (clause.dependents.stream()
        .anyMatch(d -> d.predicate != null && d.predicate.ending() == Predicate.Ending.QUOTED)) {
      return;
    }
    for (Nouns.Filler filler : Nouns.fillers(y.unit())) {
      add(
          x,
          filler,
          y.confidence(),
          new Statement(x.particle(), "", "", y.particle(), completions, predicate));
    }
    if (y.unit().isCommonNoun()) {
      for (Nouns.Filler owner : Nouns.owners(y.unit())) {
        add(
            x,
            owner,
            y.confidence(),
            new Statement(
                x.particle(), owner.link(), y.unit().noun, y.particle(), completions, predicate));
      }
    }
  }

  private void add(Part x, Nouns.Filler y, float confidence, Statement statement) {
    for (Nouns.Filler filler : Nouns.fillers(x.unit())) {
      float all = CLEAR * x.confidence() * filler.confidence() * y.confidence() * confidence;
      links.add(new Grammar.Link(filler.phrase(), y.phrase(), statement::phrasing, all));
    }
  }
}
