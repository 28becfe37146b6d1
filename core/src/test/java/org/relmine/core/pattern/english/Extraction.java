package org.relmine.core.pattern.english;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import org.relmine.avro.Argument;
import org.relmine.avro.Mention;
import org.relmine.avro.Phrasing;
import org.relmine.core.Trees;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.MentionFinder;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.Settings;

/** Pattern extraction on one sentence, all of whose phrases are entities. */
final class Extraction {
  static final Setting.Source DEFAULTS = property -> null;
  static final Setting.Source PAPER =
      new Settings(
          List.of(PatternSettings.RESOLVE, PatternSettings.MAX_ARCS, PairSettings.NAMES),
          Settings.Preset.PAPER,
          Map.of());

  private Extraction() {}

  static List<Span> phrases(Sentence sentence) {
    return new EntityFinder(new PhraseJoiner(), NounRuns.of(DEFAULTS)).phrases(sentence);
  }

  static List<Mention> mentions(Sentence sentence, Setting.Source settings) {
    EntityFinder entities = new EntityFinder(new PhraseJoiner(), NounRuns.of(DEFAULTS));
    phrases(sentence).forEach(phrase -> entities.add(phrase.text(), phrase.start()));
    return new MentionFinder(entities, pair -> true, settings).find(sentence);
  }

  static Phrasing phrasing(String tree) {
    return Iterables.getOnlyElement(mentions(Trees.gold(tree), DEFAULTS)).getPhrasing();
  }

  /** Each mention as its wording, with the arguments in brackets. */
  static List<String> read(String tree, Setting.Source settings) {
    Sentence sentence = Trees.gold(tree);
    return mentions(sentence, settings).stream()
        .map(
            m ->
                m.getPhrasing()
                    .getWording()
                    .replace("X", bracket(sentence, m.getX()))
                    .replace("Y", bracket(sentence, m.getY())))
        .toList();
  }

  private static String bracket(Sentence sentence, Argument argument) {
    return '[' + sentence.text().substring(argument.getStart(), argument.getEnd()) + ']';
  }
}
