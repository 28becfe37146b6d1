package org.relmine.core.phrase.japanese;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Bunsetsu;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.Span;

/**
 * Follows the person whom a text is about, since Japanese leaves that subject out: 京都に生まれる。 It
 * takes a topic with は to bring a person in, and any other subject ends the run.
 */
final class Protagonist {
  private static final int MAX_SENTENCES = 8;

  /** 父は and 幼名は tell more of the same person. */
  private static final int MAX_ATTRIBUTE = 3;

  private static final Pattern LIFE_DATES = Pattern.compile("\\s*[（(][^。]*(?:年.*[-‐–―－〜～~]|生没年)");

  private @Nullable String name;
  private int namedIn;

  /**
   * Takes the document's next sentence.
   *
   * @return the person, as a reference on the closing stop, if the sentence may leave them out
   */
  Optional<Span> follow(Sentence sentence, List<Span> phrases, int index) {
    WordClass[] classes = WordClass.of(sentence);
    for (Bunsetsu bunsetsu : Bunsetsu.of(sentence)) {
      int particle = bunsetsu.end() - (classes[bunsetsu.end() - 1] == WordClass.COMMA ? 2 : 1);
      if (particle <= bunsetsu.start() || classes[particle] != WordClass.PARTICLE) {
        continue;
      }
      WordClass before = classes[particle - 1];
      boolean topic = sentence.form(particle).equals("は") || sentence.form(particle).equals("も");
      if ((!topic && !sentence.form(particle).equals("が"))
          || !(before.isNominal() || before == WordClass.CLOSING)
          || before == WordClass.TIME_NOUN) {
        continue;
      }
      Optional<Span> subject =
          phrases.stream()
              .filter(p -> p.name() && p.end() > bunsetsu.start() && p.end() <= particle)
              .reduce((a, b) -> b);
      if (topic && subject.isPresent() && isPerson(sentence, classes, subject.get())) {
        name = subject.get().text();
        namedIn = index;
        return Optional.empty();
      }
      if (!topic
          || subject.isPresent()
          || sentence.starts()[particle] - sentence.starts()[bunsetsu.start()] > MAX_ATTRIBUTE) {
        name = null;
      }
    }
    int stop = sentence.size() - 1;
    return name != null
            && stop > 0
            && index - namedIn <= MAX_SENTENCES
            && classes[stop] == WordClass.STOP
            && phrases.stream().allMatch(p -> p.end() <= stop)
        ? Optional.of(new Span(stop, stop + 1, name, Span.Sort.REFERENCE, namedIn))
        : Optional.empty();
  }

  private boolean isPerson(Sentence sentence, WordClass[] classes, Span phrase) {
    String text = sentence.text();
    return phrase.text().equals(name)
        || (classes[phrase.end() - 1] == WordClass.PERSON
            && Scripts.isKanji(phrase.text().charAt(0)))
        || (phrase.start() == 0
            && !Names.isEvent(phrase.text())
            && LIFE_DATES
                .matcher(text)
                .region(sentence.ends()[phrase.end() - 1], text.length())
                .lookingAt());
  }
}
