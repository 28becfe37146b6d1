package org.relmine.core.pattern.japanese;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.Span;

/** Divides the words of a unit into a noun, a predicate and particles. */
final class UnitReader {
  private static final String DO = "する";
  private static final Set<String> LIGHT_VERBS = Set.of(DO, "為る", "できる", "出来る", "いたす", "致す");

  private static final Set<String> ASPECTS = Set.of("始める", "はじめる", "続ける", "つづける", "終える");

  /** They leave the name before them what it is. */
  private static final Set<String> TRANSPARENT =
      Set.of("", "ら", "たち", "達", "等", "さん", "氏", "様", "自身", "本人", "自ら", "内", "など");

  /** UniDic's lemmas, where they differ from the usual spelling. */
  private static final Map<String, String> USUAL_LEMMAS =
      Map.of("為る", DO, "有る", "ある", "成る", "なる", "居る", "いる", "出来る", "できる");

  private static final Pattern COPULA =
      Pattern.compile("だ(?!け)|で[はも]?(?:あ[るっりろれ]|な[いくか])|で[すし]|なの");

  private final Sentence sentence;
  private final WordClass[] classes;
  private final @Nullable Span[] phraseAt;

  UnitReader(Sentence sentence, WordClass[] classes, @Nullable Span[] phraseAt) {
    this.sentence = sentence;
    this.classes = classes;
    this.phraseAt = phraseAt;
  }

  Unit read(int index, IntList tokens) {
    Unit unit = new Unit(index);
    IntList words = new IntArrayList(tokens.size());
    for (int i = 0; i < tokens.size(); i++) {
      int token = tokens.getInt(i);
      if (phraseAt[token] != null || !classes[token].isPunctuation()) {
        words.add(token);
      }
      unit.comma = classes[token] == WordClass.COMMA;
    }
    int nounEnd = 0;
    while (nounEnd < words.size() && isContent(words.getInt(nounEnd))) {
      nounEnd++;
    }
    IntList noun = words.subList(0, nounEnd);
    IntList rest = words.subList(nounEnd, words.size());
    String written = spelling(rest);
    WordClass next = rest.isEmpty() ? WordClass.UNKNOWN : classes[rest.getInt(0)];
    if (next.isPredicate() || (!rest.isEmpty() && LIGHT_VERBS.contains(lemma(rest.getInt(0))))) {
      readVerb(unit, noun, rest);
    } else if (!noun.isEmpty()) {
      readNoun(unit, noun);
      if (COPULA.matcher(written).lookingAt()
          || (next == WordClass.COPULA && written.equals("で") && unit.comma)) {
        unit.predicate = Predicate.of(Predicate.COPULA, "", written, lemmas(rest));
      } else {
        unit.particle = Particles.standard(written);
        unit.topic = Particles.marksTopic(written);
      }
    }
    return unit;
  }

  private boolean isContent(int token) {
    return phraseAt[token] != null
        || !(classes[token].isFunctional() || classes[token].isPredicate());
  }

  private void readVerb(Unit unit, IntList noun, IntList rest) {
    int verb = rest.getInt(0);
    String lemma = lemma(verb);
    String written = spelling(rest);
    if (rest.size() > 1 && isSecondHalf(verb, rest.getInt(1))) {
      lemma = sentence.form(verb) + lemma(rest.getInt(1));
      verb = rest.getInt(1);
    }
    if (!noun.isEmpty()) {
      // 共同開発する is 開発する, but 再建する and 一般化する keep both words.
      int from = noun.size() - 1;
      while (from > 0 && sentence.form(noun.getInt(from)).length() < 2) {
        from--;
      }
      String stem = spelling(noun.subList(from, noun.size()));
      lemma = stem + (LIGHT_VERBS.contains(lemma) ? DO : lemma);
      written = stem + written;
    }
    if (classes[verb] == WordClass.ADJECTIVE && !lemma.endsWith("い") && !lemma.endsWith("だ")) {
      lemma += Predicate.COPULA;
    }
    unit.kind = classes[verb];
    unit.predicate =
        Predicate.of(
            lemma.endsWith("ずる") ? lemma.replace("ずる", "じる") : lemma,
            sentence.tags()[verb],
            written,
            lemmas(rest.subList(1, rest.size())));
  }

  /** 生み出す is a verb of its own, but 書き始める and 書いてくる are 書く. */
  private boolean isSecondHalf(int verb, int next) {
    String first = sentence.form(verb);
    return classes[verb] == WordClass.VERB
        && classes[next] == WordClass.VERB
        && !LIGHT_VERBS.contains(lemma(verb))
        && !first.endsWith("て")
        && !first.endsWith("で")
        && !ASPECTS.contains(lemma(next));
  }

  private void readNoun(Unit unit, IntList noun) {
    unit.kind = classes[noun.getInt(noun.size() - 1)];
    int end = noun.size();
    while (end > 0 && phraseAt[noun.getInt(end - 1)] == null) {
      end--;
    }
    Span last = end == 0 ? null : phraseAt[noun.getInt(end - 1)];
    String trailer = spelling(noun.subList(end, noun.size()));
    if (last == null || !(last.name() || TRANSPARENT.contains(trailer))) {
      unit.noun = spelling(noun);
      return;
    }
    if (!TRANSPARENT.contains(trailer)) {
      unit.owner = last;
      unit.noun = trailer;
      unit.kind =
          trailer.startsWith("以") || trailer.endsWith("後") ? WordClass.TIME_NOUN : WordClass.NOUN;
      return;
    }
    unit.phrase = last;
    unit.noun = last.text();
    if (last.name()) {
      unit.kind = WordClass.OTHER_NAME;
      readBeforeName(unit, noun.subList(0, noun.indexOf(last.start())));
    }
  }

  private void readBeforeName(Unit unit, IntList before) {
    int from = before.size();
    while (from > 0 && !isInName(before.getInt(from - 1))) {
      from--;
    }
    unit.description = spelling(before.subList(from, before.size()));
    for (int i = 0; i < from && unit.description.isEmpty(); i++) {
      Span name = phraseAt[before.getInt(i)];
      if (name != null
          && name.name()
          && name.start() == before.getInt(i)
          && isListDot(name.end())) {
        unit.listed.add(name);
      }
    }
  }

  private boolean isInName(int token) {
    Span phrase = phraseAt[token];
    return phrase != null && phrase.name();
  }

  /** After a title, as in 薩摩藩主・島津斉彬, the dot joins no list. */
  private boolean isListDot(int token) {
    return (sentence.form(token).equals("・") && classes[token - 1] != WordClass.ROLE_NOUN)
        || classes[token] == WordClass.CLOSING;
  }

  /** Gives a verb or a copula to a noun that ends a clause by itself: 寺を建立。 Xは歌人。 */
  static void addImpliedPredicate(Unit unit) {
    boolean bare = unit.particle.isEmpty() && !unit.topic && (unit.head == null || unit.comma);
    boolean chained = unit.particle.equals("で") && !unit.topic && unit.comma;
    if (unit.predicate != null || !unit.isNominal() || !(bare || chained)) {
      return;
    }
    Predicate.Ending ending = unit.head == null ? Predicate.Ending.FINAL : Predicate.Ending.CHAINED;
    if (bare
        && (unit.kind == WordClass.VERBAL_NOUN
            ? unit.dependents.stream().anyMatch(d -> Particles.CASES.contains(d.particle))
            : unit.isCommonNoun() && unit.hasDependent(Particles.OBJECT))) {
      unit.predicate = Predicate.implied(unit.noun + DO, ending);
      unit.kind = WordClass.VERB;
      unit.noun = "";
      unit.phrase = null;
    } else if (unit.head == null
        || (chained && unit.parallel)
        || unit.dependents.stream().anyMatch(d -> d.topic && d.particle.isEmpty())) {
      unit.predicate = Predicate.implied(Predicate.COPULA, ending);
      unit.particle = "";
    }
  }

  private String lemma(int token) {
    String lemma = sentence.lemmas()[token];
    return USUAL_LEMMAS.getOrDefault(lemma, lemma);
  }

  private List<String> lemmas(IntList tokens) {
    return tokens.intStream().mapToObj(this::lemma).toList();
  }

  private String spelling(IntList tokens) {
    StringBuilder written = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      int token = tokens.getInt(i);
      written.append(sentence.text(), sentence.starts()[token], sentence.ends()[token]);
    }
    return Scripts.usualWidth(written.toString());
  }
}
