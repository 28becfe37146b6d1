package org.relmine.core.extract;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.relmine.avro.Document;
import org.relmine.avro.Mention;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.text.DocumentParser;
import org.relmine.core.text.ParseCount;

/** Follows sentences through the stages, and says where each stops short of a fact. */
public final class Diagnosis {
  /**
   * What became of a sentence, or of one pattern in it.
   *
   * @param x the pattern's X; empty, as are Y and the pattern, if the sentence has no pattern
   */
  public record Outcome(
      String sentence, String x, String y, String pattern, boolean fact, String reason) {}

  private final Model model;
  private final Extractor extractor;

  public Diagnosis(Model model) {
    this.model = model;
    // It must see the mentions that the patterns stage drops.
    extractor = new Extractor(model.with(PatternSettings.MIN_CONFIDENCE, 0));
  }

  public List<Outcome> of(Document text) throws IOException {
    List<Outcome> outcomes = new ArrayList<>();
    List<Sentence> sentences =
        new DocumentParser(model.settings())
            .parse(text, dropped -> outcomes.add(none("", filtered(dropped))));
    Map<String, List<Mention>> mentions = new HashMap<>();
    extractor
        .mentions("", sentences)
        .forEach(found -> mentions.put(found.getSentence(), found.getMentions()));
    for (Sentence sentence : sentences) {
      if (!mentions.containsKey(sentence.text())) {
        outcomes.add(none(sentence.text(), unlinked(sentence)));
      }
      mentions
          .getOrDefault(sentence.text(), List.of())
          .forEach(mention -> outcomes.add(judge(sentence.text(), mention)));
    }
    return outcomes;
  }

  private static Outcome none(String sentence, String reason) {
    return new Outcome(sentence, "", "", "", false, reason);
  }

  private String filtered(ParseCount objection) {
    return "the parse stage drops a sentence as "
        + switch (objection) {
          case TOO_SHORT -> "shorter than " + quote(ParseSettings.MIN_LENGTH);
          case TOO_LONG -> "longer than " + quote(ParseSettings.MAX_LENGTH);
          case TOO_MANY_SYMBOLS -> "having more symbols than " + quote(ParseSettings.MAX_SYMBOLS);
          case OTHER_SCRIPT, OTHER_LANGUAGE -> "not in " + quote(ParseSettings.LANGUAGE);
          default -> "boilerplate or spam, under " + quote(ParseSettings.WEB_FILTER);
        };
  }

  private String unlinked(Sentence sentence) {
    List<Span> phrases = extractor.phrases(sentence);
    int needed = PairSettings.NAMES.from(model.settings());
    List<String> names =
        phrases.stream().filter(Span::specific).map(Span::text).distinct().toList();
    List<String> all = phrases.stream().map(Span::text).distinct().toList();
    if (names.size() < needed) {
      return "a pair needs "
          + needed
          + " names under "
          + quote(PairSettings.NAMES)
          + ", and it has "
          + listed(names);
    }
    if (all.size() < 2) {
      return "a pair needs two noun phrases, and it has " + listed(all);
    }
    return "no predicate links two of '"
        + String.join("', '", needed == 2 ? names : all)
        + "' within one clause and "
        + quote(PatternSettings.MAX_ARCS)
        + "; 'relmine parse' shows its tree";
  }

  private static String listed(List<String> atMostOne) {
    return atMostOne.isEmpty() ? "none" : "only '" + atMostOne.get(0) + "'";
  }

  private Outcome judge(String sentence, Mention mention) {
    RelationIndex.Statement statement = model.relations().findEvenHidden(mention).orElse(null);
    boolean fact = false;
    String reason;
    if (mention.getPhrasing().getUnasserted()) {
      reason = "the pattern denies it, or only entertains it";
    } else if (mention.getConfidence() < PatternSettings.MIN_CONFIDENCE.from(model.settings())) {
      reason =
          String.format(
              Locale.ROOT,
              "its grammar gives it confidence %.2f, below %s",
              mention.getConfidence(),
              quote(PatternSettings.MIN_CONFIDENCE));
    } else if (statement == null) {
      reason =
          "no relation has this pattern or its main word; the corpus has it fewer times than "
              + quote(PatternSettings.MIN_COUNT);
    } else if (statement.fact().getRelation() == RelationIndex.HIDDEN) {
      reason = "curation hides its relation, '" + statement.name() + "'";
    } else if (!extractor.isAdmitted(mention)) {
      reason = "curation drops one of the entities, or keeps neither";
    } else {
      fact = extractor.isSure(statement);
      reason =
          String.format(
              Locale.ROOT,
              "its relation is '%s'%s, and its confidence is %.2f%s",
              statement.name(),
              statement.inverse() ? " with X and Y exchanged" : "",
              statement.confidence(),
              fact ? "" : ", which alone is below " + quote(RelationSettings.MIN_CONFIDENCE));
    }
    return new Outcome(
        sentence,
        extractor.text(mention.getX().getEntity()),
        extractor.text(mention.getY().getEntity()),
        mention.getPhrasing().getWording(),
        fact,
        reason);
  }

  private String quote(Setting<?> setting) {
    return setting.key() + "=" + setting.text(model.settings());
  }
}
