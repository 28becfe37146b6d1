package org.relmine.core.pattern.japanese;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.japanese.Vocabulary;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.Span;

/**
 * Works out who takes which part in each clause: the case that は hides, the noun that a relative
 * clause modifies, and the subject that a chain of clauses names once.
 */
final class Clauses {
  static final float OMITTED = 0.9f;
  private static final float SHARED_TOPIC = 0.93f;
  private static final float SHARED_SUBJECT = 0.85f;
  private static final float RELATIVE = 0.96f;
  private static final float ACROSS_CLAUSE = 0.9f;
  private static final float GUESS = 0.75f;

  /** With と, these report what is held to be true. */
  private static final Set<String> REPORTING = Set.of("伝わる", "いう", "言う");

  private static final Set<String> REPORTING_IN_PASSIVE =
      Set.of("する", "いう", "言う", "伝える", "考える", "みる", "見る", "推定する", "記す");
  private static final Set<String> PLACING = Set.of("ある", "位置する", "所在する", "存在する");

  /** A clause before these is not about them, and says when or why. */
  private static final Pattern CIRCUMSTANCE =
      Pattern.compile("後|のち|あと|際|時|とき|折|頃|ころ|ため|為|結果|他|ほか|直後|こと|縁|関係");

  /** A clause before these need not be true. */
  private static final Pattern UNREAL =
      Pattern.compile(
          ".*(?:予定|計画|方針|可能性|見通し|見込み|目的|意向|[^小]説|噂|疑い|場合|必要|約束|構想|命令|恐れ)|説|案|夢|つもり|はず|よう");

  private final List<Unit> units;
  private final Vocabulary vocabulary = Vocabulary.shipped();
  private final Optional<Part> omittedSubject;

  /** For each unit, the parts that its own dependents take. */
  private final List<List<Part>> stated = new ArrayList<>();

  Clauses(List<Unit> units, @Nullable Span omitted) {
    this.units = units;
    boolean named =
        units.stream()
            .anyMatch(
                unit ->
                    unit.isNominal()
                        && unit.topic
                        && unit.particle.isEmpty()
                        && unit.kind != WordClass.TIME_NOUN
                        && !Nouns.isRelational(unit.noun));
    omittedSubject =
        Optional.ofNullable(named ? null : omitted)
            .map(name -> new Part(Particles.SUBJECT, Unit.standingFor(name), OMITTED));
    units.forEach(
        unit -> stated.add(unit.predicate == null ? List.of() : stated(unit, unit.predicate)));
  }

  /** False for conditions, questions, plans and what somebody merely says. */
  static boolean isStated(Unit clause) {
    Predicate predicate = clause.predicate;
    Unit head = clause.head;
    if (predicate == null || head == null) {
      return predicate != null && predicate.ending() != Predicate.Ending.OPEN;
    }
    return switch (predicate.ending()) {
      case OPEN -> false;
      case QUOTED -> isReporting(head) || predicate.mood() == Predicate.Mood.INTENDED;
      case CHAINED ->
          head.predicate == null
              || (head.predicate.mood() != Predicate.Mood.INTENDED
                  && (clause.comma || isStated(head)));
      case FINAL ->
          !UNREAL.matcher(head.noun).matches()
              && (predicate.past() || predicate.isCopula() || head.kind != WordClass.FORMAL_NOUN);
      default -> true;
    };
  }

  private static boolean isReporting(Unit unit) {
    Predicate verb = unit.predicate;
    return verb != null
        && verb.isAsserted()
        && (verb.voice() == Predicate.Voice.PASSIVE
            ? REPORTING_IN_PASSIVE.contains(verb.lemma())
            : REPORTING.contains(verb.lemma()) && unit.head == null);
  }

  /** All the parts of a unit that has a predicate, those that are only implied too. */
  List<Part> parts(Unit clause, Predicate predicate) {
    List<Part> parts = new ArrayList<>(stated.get(clause.index));
    Optional<Part> modified = modified(clause);
    boolean wantsObject = wantsObject(clause, predicate);
    if (find(parts, Particles.SUBJECT).isEmpty()) {
      if (modified.isPresent() && wantsObject) {
        earlierSubject(clause).ifPresent(parts::add);
        parts.add(modified.get().as(Particles.OBJECT, 0.9f));
      } else {
        subject(clause).ifPresent(parts::add);
      }
    } else if (find(parts, Particles.OBJECT).isEmpty() && wantsObject) {
      modified
          .or(
              () ->
                  predicate.ending() == Predicate.Ending.QUOTED
                      ? laterSubject(clause)
                      : Optional.empty())
          .ifPresent(part -> parts.add(part.as(Particles.OBJECT, 1)));
    } else if (PLACING.contains(predicate.lemma()) && find(parts, "に").isEmpty()) {
      modified.ifPresent(part -> parts.add(part.as("に", 0.9f)));
    }
    return parts;
  }

  private List<Part> stated(Unit clause, Predicate predicate) {
    List<Part> parts = new ArrayList<>();
    Unit topic = null;
    for (Unit unit : clause.dependents) {
      if (!unit.isNominal() || unit.predicate != null) {
        continue;
      }
      // Xとは defines X.
      if (unit.topic
          && (unit.particle.isEmpty() || (unit.particle.equals("と") && predicate.isCopula()))) {
        topic = unit.kind == WordClass.TIME_NOUN || unit.kind == WordClass.COUNTER ? topic : unit;
      } else if (Particles.CASES.contains(unit.particle) && !Nouns.isConjunct(unit)) {
        parts.add(new Part(unit.particle, unit, trust(unit, clause)));
      } else if (unit.particle.equals(Particles.OF)
          && clause.kind == WordClass.VERB
          && unit.index == clause.index - 1) {
        parts.add(new Part(Particles.SUBJECT, unit, 0.9f));
      }
    }
    if (topic != null) {
      boolean hasSubject = find(parts, Particles.SUBJECT).isPresent();
      if (!hasSubject) {
        parts.add(
            new Part(
                Particles.SUBJECT,
                topic,
                wantsObject(clause, predicate) ? GUESS : topicTrust(topic, clause)));
      } else if (wantsObject(clause, predicate)) {
        parts.add(new Part(Particles.OBJECT, topic, 0.9f * topicTrust(topic, clause)));
      }
    }
    return parts;
  }

  /** An arc over another predicate is the kind that parsers get wrong. */
  private float trust(Unit unit, Unit clause) {
    for (Unit between : units.subList(unit.index + 1, clause.index)) {
      if (between.predicate != null && between.kind == WordClass.VERB) {
        return unit.particle.equals(Particles.SUBJECT) ? ACROSS_CLAUSE : GUESS;
      }
    }
    return 1;
  }

  /** A topic holds until a clause on the way names another subject. */
  private float topicTrust(Unit topic, Unit clause) {
    float trust = 1;
    for (Unit between : units.subList(topic.index + 1, Math.max(topic.index + 1, clause.index))) {
      boolean rival =
          between.isNominal()
              && (between.particle.equals(Particles.SUBJECT)
                  || (between.topic && between.particle.isEmpty()));
      Predicate own = between.head == null ? null : between.head.predicate;
      if (rival
          && between.head != null
          && between.head.index != clause.index
          && (own == null || own.ending() != Predicate.Ending.FINAL)) {
        trust *= 0.8f;
      }
      trust *= between.predicate != null && between.comma ? 0.97f : 1;
    }
    return trust;
  }

  private boolean wantsObject(Unit clause, Predicate predicate) {
    return !predicate.isCopula()
        && !predicate.isAdjective()
        && predicate.voice() == Predicate.Voice.ACTIVE
        && !vocabulary.intransitive().contains(predicate.lemma())
        && !clause.hasDependent(Particles.OBJECT)
        && clause.dependents.stream()
            .noneMatch(d -> d.predicate != null && d.predicate.ending() == Predicate.Ending.QUOTED);
  }

  private Optional<Part> subject(Unit clause) {
    return ownSubject(clause)
        .or(() -> modified(clause))
        .or(() -> earlierSubject(clause))
        .or(() -> laterSubject(clause));
  }

  private Optional<Part> ownSubject(Unit clause) {
    return find(stated.get(clause.index), Particles.SUBJECT);
  }

  /** That of the clause before it in a chain: Xが寺を建て、Yに住んだ. */
  private Optional<Part> earlierSubject(Unit clause) {
    for (Unit before : Lists.reverse(clause.dependents)) {
      if (before.predicate != null && before.predicate.ending() == Predicate.Ending.CHAINED) {
        return ownSubject(before)
            .or(() -> earlierSubject(before))
            .map(
                part ->
                    part.as(Particles.SUBJECT, part.unit().topic ? SHARED_TOPIC : SHARED_SUBJECT));
      }
    }
    return Optional.empty();
  }

  /** That of the clause which it leads up to: Xは寺を建て、Yに住んだ. */
  private Optional<Part> laterSubject(Unit clause) {
    Unit next = clause.head;
    if (next == null || clause.predicate == null) {
      // A name by itself, as in 父はY, says nothing of the person.
      return omittedSubject.filter(part -> !clause.isName());
    }
    boolean chained = clause.predicate.ending() == Predicate.Ending.CHAINED;
    boolean reported = clause.predicate.ending() == Predicate.Ending.QUOTED;
    if (clause.predicate.ending() == Predicate.Ending.FINAL) {
      next = CIRCUMSTANCE.matcher(next.noun).matches() ? next.head : null;
    }
    if (next == null || next.predicate == null) {
      return Optional.empty();
    }
    Unit main = next;
    Optional<Part> topic =
        main.dependents.stream()
            .filter(
                unit ->
                    unit.index < clause.index
                        && unit.isNominal()
                        && unit.topic
                        && unit.particle.isEmpty())
            .reduce((first, second) -> second)
            .map(unit -> new Part(Particles.SUBJECT, unit, topicTrust(unit, clause)));
    Optional<Part> shared =
        ownSubject(main).isPresent()
            ? ownSubject(main)
                .filter(part -> (chained || reported) && part.unit().index < clause.index)
                .or(() -> omittedSubject.filter(part -> chained && main.isName()))
            : modified(main)
                .filter(part -> reported || (chained && !clause.comma))
                .or(() -> laterSubject(main));
    return topic
        .or(() -> shared)
        .map(part -> part.as(Particles.SUBJECT, chained || reported ? 0.98f : SHARED_TOPIC));
  }

  /** What a relative clause is about. In XはYが建てた寺だ, that is X. */
  private Optional<Part> modified(Unit clause) {
    Unit noun = clause.head;
    Predicate.Ending ending =
        clause.predicate == null ? Predicate.Ending.OPEN : clause.predicate.ending();
    if (noun == null
        || !noun.isNominal()
        || CIRCUMSTANCE.matcher(noun.noun).matches()
        || !(ending == Predicate.Ending.FINAL
            || (ending == Predicate.Ending.CLEFT && noun.isName()))) {
      return Optional.empty();
    }
    // Before AのB, the clause may be about either.
    boolean torn = noun.index > clause.index + 1 || noun.particle.equals(Particles.OF);
    float trust = RELATIVE * (torn ? 0.9f : 1);
    return bearer(noun)
        .filter(part -> part.unit().isName() || !noun.isName())
        .map(part -> part.as(Particles.SUBJECT, RELATIVE))
        .or(() -> Optional.of(new Part(Particles.SUBJECT, noun, trust)));
  }

  /** Who or what is said to be the common noun: X in XはNだ, XはNの一つだ, NであるX and NのX. */
  Optional<Part> bearer(Unit noun) {
    Unit head = noun.head;
    if (noun.predicate != null) {
      return noun.predicate.isAsserted() && isStated(noun) ? subject(noun) : Optional.empty();
    }
    if (head != null
        && noun.particle.equals(Particles.OF)
        && Nouns.ONE_OF.contains(head.noun)
        && head.predicate != null) {
      return bearer(head);
    }
    return Nouns.isDescription(noun) && head != null
        ? Optional.of(new Part(Particles.SUBJECT, head, RELATIVE))
        : Optional.empty();
  }

  static Optional<Part> find(List<Part> parts, String particle) {
    return parts.stream()
        .filter(part -> part.particle().equals(particle))
        .reduce((first, second) -> second);
  }
}
