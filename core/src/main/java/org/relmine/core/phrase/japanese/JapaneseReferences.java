package org.relmine.core.phrase.japanese;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.References;
import org.relmine.core.phrase.Span;

/**
 * Reads a given name or a surname as the full name that the document gave earlier: 信長 as 織田信長, カフカ
 * as フランツ・カフカ. A short name that two people share stays as it is.
 */
public final class JapaneseReferences implements References {
  private static final int MAX_NAMES = 10_000;
  private static final int MAX_GIVEN_NAME = 3;

  private record FullName(String text, int sentence) {}

  /** Empty where the short name is shared. */
  private final Map<String, Optional<FullName>> byShortName = new HashMap<>();

  private final Protagonist protagonist = new Protagonist();
  private int sentences;

  @Override
  public List<Span> resolve(Sentence sentence, List<Span> phrases) {
    List<Span> resolved = new ArrayList<>(phrases.size());
    for (Span phrase : phrases) {
      Optional<FullName> full =
          phrase.name() && !isTitleOrPlace(sentence, phrase)
              ? byShortName.getOrDefault(phrase.text(), Optional.empty())
              : Optional.empty();
      resolved.add(
          full.map(
                  name ->
                      new Span(
                          phrase.start(),
                          phrase.end(),
                          name.text(),
                          Span.Sort.REFERENCE,
                          name.sentence()))
              .orElse(phrase));
      if (phrase.name()
          && phrase.end() - phrase.start() > 1
          && byShortName.size() < MAX_NAMES
          && !isTitleOrPlace(sentence, phrase)) {
        shortNames(sentence, phrase).forEach(name -> remember(name, phrase.text()));
      }
    }
    protagonist.follow(sentence, resolved, sentences++).ifPresent(resolved::add);
    return resolved;
  }

  private static boolean isTitleOrPlace(Sentence sentence, Span name) {
    return (name.start() > 0 && WordClass.of(sentence, name.start() - 1) == WordClass.OPENING)
        || WordClass.of(sentence, name.end() - 1) == WordClass.PLACE;
  }

  private static List<String> shortNames(Sentence sentence, Span name) {
    String text = name.text();
    WordClass first = WordClass.of(sentence, name.start());
    WordClass last = WordClass.of(sentence, name.end() - 1);
    if (text.chars().allMatch(c -> Scripts.isKatakana(c) || c == '・')) {
      return text.contains("・") ? List.of(text.substring(text.lastIndexOf('・') + 1)) : List.of();
    }
    String surname = sentence.form(name.start());
    int givenLength = text.length() - surname.length();
    if (!first.isName()
        || !text.startsWith(surname)
        || givenLength < 2
        || givenLength > MAX_GIVEN_NAME
        || (last == WordClass.ROLE_NOUN && sentence.form(name.end() - 1).length() > 1)) {
      return List.of();
    }
    String given = text.substring(surname.length());
    return first == WordClass.PERSON && last == WordClass.PERSON
        ? List.of(given, surname)
        : List.of(given);
  }

  private void remember(String shortName, String full) {
    byShortName.merge(
        shortName,
        Optional.of(new FullName(full, sentences)),
        (known, latest) -> known.filter(name -> name.text().equals(full)));
  }
}
