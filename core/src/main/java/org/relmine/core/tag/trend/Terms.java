package org.relmine.core.tag.trend;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.tag.Decoder;
import org.relmine.core.tag.Effects;

/**
 * Reduces the wordings of a technology or an effect to one key. Case, width, hyphens, plurals,
 * function words and ordinals are dropped, acronyms are spelt out, and an effect's direction is one
 * of three. Threads share it.
 */
public final class Terms {
  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]");
  private static final Pattern FILLER =
      Pattern.compile(
          "first|second|third|fourth|said|plurality|such|very|substantial(ly)?|前記|該|当該|上記");

  /** How an effect changes its attribute, by the starts of the words that say so. */
  private enum Direction {
    UP("high|increas|large|great|rais|boost|maximi|doubl|extend|高|増|上昇|大き|拡大|延長"),
    DOWN(
        "low|reduc|decreas|small|less|minimi|prevent|suppress|eliminat|cut|halv|short|低|削減|減|抑|防|小さ|短縮|軽減"),
    BETTER("improv|enhanc|good|better|excellent|superior|向上|改善|良好|優れ");

    private final Pattern words;

    Direction(String words) {
      this.words = Pattern.compile(words);
    }
  }

  /** A key, and the words that stand for it on a map. */
  record Term(String key, String wording) {}

  private final Map<String, String> acronyms;
  private final Map<String, String> synonyms = new HashMap<>();

  /** Takes long forms' keys by their short forms, and lines of synonyms between commas or tabs. */
  public Terms(Map<String, String> acronyms, List<String> groups, Parser parser) {
    this.acronyms = acronyms;
    for (String group : groups) {
      List<String> keys =
          Splitter.on(CharMatcher.anyOf(",\t;、，"))
              .trimResults(CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\"")))
              .omitEmptyStrings()
              .splitToStream(group)
              .map(parser::parse)
              .map(phrase -> keyOf(phrase, IntStream.range(0, phrase.size())))
              .toList();
      keys.forEach(key -> synonyms.putIfAbsent(key, keys.get(0)));
    }
  }

  static String key(Sentence sentence, int token) {
    boolean plural = sentence.tags()[token].equals("NNS");
    String word = plural ? sentence.lemmas()[token] : sentence.form(token);
    String plain = Normalizer.normalize(word, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return NO_LETTER.matcher(plain).replaceAll("");
  }

  private List<String> words(Sentence sentence, IntStream tokens) {
    return tokens
        .filter(token -> !Decoder.isFunctionWord(sentence.partsOfSpeech()[token]))
        .filter(token -> !Acronyms.isShortForm(sentence, token))
        .mapToObj(token -> spelt(sentence, token))
        .filter(FILLER.asMatchPredicate().negate())
        .toList();
  }

  private String keyOf(Sentence sentence, IntStream tokens) {
    String key = String.join("", words(sentence, tokens));
    return synonyms.getOrDefault(key, key);
  }

  /** For an attribute: "density of recording" is "recording density". */
  private String keyInAnyOrder(Sentence sentence, IntStream tokens) {
    List<String> words = words(sentence, tokens);
    return synonyms.getOrDefault(
        String.join("", words), words.stream().sorted().collect(Collectors.joining()));
  }

  private String spelt(Sentence sentence, int token) {
    String key = key(sentence, token);
    boolean capitals = CharMatcher.inRange('A', 'Z').countIn(sentence.form(token)) > 1;
    return capitals ? acronyms.getOrDefault(key, key) : key;
  }

  Term of(Sentence sentence, TaggedSpan span) {
    return new Term(keyOf(sentence, tokens(span)), text(sentence, span));
  }

  /** Takes the spans within the effect too: its ATTRIBUTE and VALUE, if it was paired from them. */
  Term ofEffect(Sentence sentence, TaggedSpan effect, List<TaggedSpan> parts) {
    Optional<TaggedSpan> attribute =
        parts.stream().filter(s -> Effects.is(s, Effects.ATTRIBUTE)).findFirst();
    TaggedSpan value =
        parts.stream().filter(s -> Effects.is(s, Effects.VALUE)).findFirst().orElse(effect);
    for (int token = value.getStart(); token < value.getEnd(); token++) {
      for (Direction direction : Direction.values()) {
        int own = token;
        if (direction.words.matcher(key(sentence, token)).lookingAt()) {
          String what =
              keyInAnyOrder(sentence, tokens(attribute.orElse(effect)).filter(t -> t != own));
          return new Term(what.isEmpty() ? "" : direction + " " + what, text(sentence, effect));
        }
      }
    }
    if (attribute.isPresent() && text(sentence, value).chars().anyMatch(Character::isDigit)) {
      Term what = of(sentence, attribute.get());
      return new Term("NUMBER " + what.key(), what.wording() + " = …");
    }
    return of(sentence, effect);
  }

  private static IntStream tokens(TaggedSpan span) {
    return IntStream.range(span.getStart(), span.getEnd());
  }

  private static String text(Sentence sentence, TaggedSpan span) {
    return sentence
        .text()
        .substring(sentence.starts()[span.getStart()], sentence.ends()[span.getEnd() - 1]);
  }
}
