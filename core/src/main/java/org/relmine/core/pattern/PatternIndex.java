package org.relmine.core.pattern;

import com.google.common.base.CharMatcher;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import org.relmine.avro.Mention;
import org.relmine.avro.Pattern;
import org.relmine.core.InputException;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** Finds the pattern that a user means by a wording, whatever its tense and argument order. */
public final class PatternIndex {
  private static final java.util.regex.Pattern TYPED_VARIABLE =
      java.util.regex.Pattern.compile("(?i)" + Wordings.VARIABLE.pattern());

  /**
   * How a language writes a wording as a sentence.
   *
   * @param standIns names that the parser knows, for X and Y; Z needs no entity of its own
   */
  private record Style(List<String> standIns, String space, char stop, String example) {
    static Style of(Language language) {
      return switch (language) {
        case EN, OTHER -> new Style(List.of("Smith", "Johnson"), " ", '.', "X wrote Y");
        case JA -> new Style(List.of("田中", "鈴木"), "", '。', "XがYを書く");
      };
    }
  }

  /**
   * A pattern that was found.
   *
   * @param inverse whether the user's X is the pattern's Y
   */
  public record Match(Pattern pattern, boolean inverse) {}

  private final Map<String, Pattern> byWording = new HashMap<>();
  private final Map<String, Pattern> byKey = new HashMap<>();
  private final Setting.Source settings;

  /** Of patterns that read alike, the first is found. */
  public PatternIndex(List<Pattern> patterns, Setting.Source settings) {
    this.settings = settings;
    for (Pattern pattern : patterns) {
      add(byWording, pattern.getPhrasing().getWording(), pattern);
      add(byKey, pattern.getPhrasing().getKey(), pattern);
    }
  }

  private static void add(Map<String, Pattern> index, String text, Pattern pattern) {
    index.putIfAbsent(text.toLowerCase(Locale.ROOT), pattern);
    index.putIfAbsent(Wordings.untyped(text).toLowerCase(Locale.ROOT), pattern);
  }

  public Optional<Match> find(String typed) {
    Style style = Style.of(ParseSettings.LANGUAGE.from(settings));
    String plain = Scripts.usualWidth(typed).replace('’', '\'');
    String spaced =
        CharMatcher.whitespace().trimAndCollapseFrom(plain, ' ').replace(" ", style.space());
    Matcher variables =
        TYPED_VARIABLE.matcher(CharMatcher.is(style.stop()).trimTrailingFrom(spaced));
    String wording = variables.replaceAll(name -> name.group().toUpperCase(Locale.ROOT));
    List<String> names = variables.reset(wording).results().map(name -> name.group()).toList();
    if (names.size() != 2 || names.get(0).equals(names.get(1))) {
      throw new InputException(
          "'" + typed + "' is not a pattern",
          "name X and Y once each, as in \"" + style.example() + "\"");
    }
    boolean inverse = names.get(0).equals("Y");
    return first(byWording, Wordings.ordered(wording, inverse), inverse)
        .or(() -> first(byKey, Wordings.ordered(wording, inverse), inverse))
        .or(() -> byParsing(wording, style));
  }

  private static Optional<Match> first(Map<String, Pattern> index, String text, boolean inverse) {
    return Optional.ofNullable(index.get(text.toLowerCase(Locale.ROOT)))
        .map(pattern -> new Match(pattern, inverse));
  }

  private Optional<Match> byParsing(String wording, Style style) {
    if (ParseSettings.LANGUAGE.from(settings) == Language.OTHER) {
      return Optional.empty();
    }
    EntityFinder entities = new EntityFinder(new PhraseJoiner(), NounRuns.of(settings));
    entities.add(style.standIns().get(0), 0);
    entities.add(style.standIns().get(1), 1);
    String sentence =
        Wordings.VARIABLE
            .matcher(wording)
            .replaceAll(v -> style.standIns().get(v.group().equals("X") ? 0 : 1));
    List<Mention> mentions =
        new MentionFinder(entities, pair -> true, settings)
            .find(ParseSettings.LANGUAGE.from(settings).newParser().parse(sentence + style.stop()));
    return mentions.stream()
        .flatMap(m -> first(byKey, m.getPhrasing().getKey(), m.getX().getEntity() == 1).stream())
        .findFirst();
  }
}
