package org.relmine.core.phrase.english;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.References;
import org.relmine.core.phrase.Span;
import org.relmine.core.phrase.english.Discourse.Referent;

/**
 * Resolves one sentence's short names, and the pronouns and descriptions ("the album") that carry
 * on a subject. A text keeps to its subject until it brings in another, so no other antecedent is
 * tried.
 */
public final class EnglishReferences {
  private static final Map<String, String> NOMINATIVES =
      Splitter.on(' ')
          .withKeyValueSeparator('=')
          .split("he=he his=he she=she her=she it=it its=it they=they their=they");

  private static final Set<String> PLACE_MARKERS = WordSets.of("at in into near within");
  private static final Set<String> OPENERS = WordSets.of("where which whose");
  private static final Set<String> NOT_RESTRICTING = WordSets.of("acl:relcl det punct");

  private final Discourse discourse;
  private final Sentence sentence;
  private final Dependents tree;
  private final int mainSubject;
  private final List<Span> resolved = new ArrayList<>();

  /** The name before "where", "which" or "whose", to which a later "its" belongs. */
  private @Nullable Referent focus;

  /** Whether another subject has come between the main one and here. */
  private boolean rival;

  private boolean carriedOn;
  private boolean inQuotes;

  private EnglishReferences(Discourse discourse, Sentence sentence) {
    this.discourse = discourse;
    this.sentence = sentence;
    tree = new Dependents(sentence);
    int root = Ints.indexOf(sentence.heads(), Sentence.ROOT);
    mainSubject = root < 0 ? Dependents.NONE : tree.find(root, "nsubj");
  }

  public static References forDocument() {
    Discourse discourse = new Discourse();
    return (sentence, phrases) -> new EnglishReferences(discourse, sentence).resolve(phrases);
  }

  private List<Span> resolve(List<Span> phrases) {
    discourse.sentence++;
    int token = 0;
    for (Span phrase : phrases) {
      for (; token < phrase.start(); token++) {
        readWord(token);
      }
      int top = tree.top(phrase.start(), phrase.end());
      add(readPhrase(phrase, top), top);
      token = phrase.end();
    }
    for (; token < sentence.size(); token++) {
      readWord(token);
    }
    discourse.subject = carriedOn ? discourse.subject : null;
    return resolved;
  }

  private void add(@Nullable Span span, int top) {
    boolean specific = span != null && span.specific();
    carriedOn |= specific && leadsSentence(top);
    if (top == mainSubject) {
      discourse.subject = carriedOn && !tree.has(top, "conj") ? discourse.subject : null;
    } else if (span != null && specific && top > mainSubject && isSubject(top)) {
      rival = span.sort() == Span.Sort.NAME;
    }
    if (span != null) {
      resolved.add(span);
    }
  }

  /** The main subject, or its owner: "Ann's father" and "her father" keep to Ann. */
  private boolean leadsSentence(int token) {
    String label = sentence.labels()[token];
    return token == mainSubject
        || (token < mainSubject
            && sentence.heads()[token] == mainSubject
            && (label.equals("nmod:poss") || label.equals("det")));
  }

  private Span readPhrase(Span phrase, int top) {
    if (phrase.name()) {
      return name(phrase, top);
    }
    if (phrase.end() == 1 && discourse.shortNames.isSurname(sentence.form(0))) {
      return name(new Span(0, 1, sentence.form(0), true), top);
    }
    if (phrase.specific() && top == mainSubject) {
      discourse.subject =
          sentence.tags()[top].equals("NNS")
              ? null
              : new Referent(phrase.text(), discourse.sentence, false);
      return phrase;
    }
    return isSubject(top) ? description(phrase, top) : phrase;
  }

  private Span name(Span span, int top) {
    String marker = tree.form(top, "case");
    if (PLACE_MARKERS.contains(marker)) {
      discourse.places.add(span.text());
    }
    boolean mayBePerson =
        !tree.has(top, "det")
            && !discourse.places.contains(span.text())
            && !sentence.labels()[top].equals("compound")
            && !isAdjective(span.start())
            && (span.start() == 0 || !isQuote(span.start() - 1));
    String name =
        mayBePerson ? discourse.shortNames.expand(span.text(), discourse.sentence) : span.text();
    Referent referent = new Referent(name, discourse.sentence, mayBePerson);
    int head = sentence.heads()[top];
    if (leadsSentence(top)) {
      discourse.subject = referent;
      if (name.contains(" ")) {
        discourse.describe(
            name.substring(name.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT), referent);
      }
      if (top == mainSubject && tree.has(head, "cop") && !tree.has(head, "case")) {
        discourse.describe(sentence.lemmas()[head], referent);
      }
    } else if (marker.equals("of")
        && head != Sentence.ROOT
        && ClassNouns.contains(sentence.lemmas()[head])) {
      discourse.describe(sentence.lemmas()[head], referent);
    }
    return new Span(span.start(), span.end(), name, true);
  }

  private Span description(Span span, int top) {
    Referent described = discourse.describedAs(sentence.lemmas()[top]);
    String determiner = tree.form(top, "det");
    if (described == null
        || !(determiner.equals("the") || determiner.equals("this"))
        || sentence.tags()[top].equals("NNS")
        || tree.find(top, other -> !NOT_RESTRICTING.contains(sentence.labels()[other]))
            != Dependents.NONE) {
      return span;
    }
    discourse.subject = top == mainSubject ? described : discourse.subject;
    return reference(span.start(), span.end(), described);
  }

  private void readWord(int token) {
    String lemma = sentence.lemmas()[token];
    if (OPENERS.contains(lemma)) {
      Span last = resolved.isEmpty() ? null : resolved.get(resolved.size() - 1);
      if (last != null && last.name() && last.end() >= token - 1) {
        focus = new Referent(last.text(), discourse.sentence, false);
      }
      rival |= lemma.equals("where");
    }
    inQuotes ^= isQuote(token);
    Referent referent = null;
    if (sentence.partsOfSpeech()[token] == PartOfSpeech.PRON && !inQuotes) {
      referent = antecedent(token);
    } else if (lemma.equals("the") && startsOwnerless(token)) {
      referent = focus == null && !rival ? discourse.subject : focus;
    }
    add(referent == null ? null : reference(token, token + 1, referent), token);
  }

  private @Nullable Referent antecedent(int token) {
    String pronoun = NOMINATIVES.get(sentence.form(token).toLowerCase(Locale.ROOT));
    boolean owner = sentence.labels()[token].equals("nmod:poss");
    if (pronoun == null || !(owner || isSubject(token))) {
      return null;
    }
    boolean thing = pronoun.equals("it") || pronoun.equals("they");
    Referent referent = focus != null && owner && thing ? focus : rival ? null : discourse.subject;
    boolean fits =
        referent != null
            && !(pronoun.equals("it") && isPlaceholder(sentence.heads()[token]))
            && !(pronoun.equals("they") && referent.sentence() != discourse.sentence)
            && discourse.mayCall(referent, pronoun);
    return fits ? referent : null;
  }

  /** In "it is said that" and "it is hard to", "it" is nothing. */
  private boolean isPlaceholder(int predicate) {
    return predicate == Sentence.ROOT
        || tree.has(predicate, "ccomp")
        || tree.has(predicate, "csubj");
  }

  /** In "Laos is in Asia. The capital is Vientiane", "the" means "its". */
  private boolean startsOwnerless(int token) {
    if (token > 0
        && sentence.partsOfSpeech()[token - 1] != PartOfSpeech.CCONJ
        && !sentence.lemmas()[token - 1].equals(",")) {
      return false;
    }
    int next = token + 1;
    while (next < sentence.size()
        && (sentence.partsOfSpeech()[next] == PartOfSpeech.NOUN
            || sentence.partsOfSpeech()[next] == PartOfSpeech.ADJ)) {
      next++;
    }
    return next + 1 < sentence.size()
        && sentence.partsOfSpeech()[next - 1] == PartOfSpeech.NOUN
        && discourse.describedAs(sentence.lemmas()[next - 1]) == null
        && sentence.lemmas()[next].equals("be")
        && sentence.tags()[next + 1].startsWith("NN");
  }

  /** No forename, as in "Syrian Army". */
  private boolean isAdjective(int token) {
    return sentence.labels()[token].equals("amod")
        || sentence.partsOfSpeech()[token] == PartOfSpeech.ADJ;
  }

  private boolean isSubject(int token) {
    return sentence.labels()[token].startsWith("nsubj");
  }

  private boolean isQuote(int token) {
    return "\"“”".indexOf(sentence.text().charAt(sentence.starts()[token])) >= 0;
  }

  private static Span reference(int start, int end, Referent to) {
    return new Span(start, end, to.name(), Span.Sort.REFERENCE, to.sentence());
  }
}
