package org.relmine.core.curate;

import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.relmine.avro.CurationRule;
import org.relmine.avro.CurationVerb;
import org.relmine.core.InputException;
import org.relmine.core.pattern.Wordings;

/** Reads the lines in which a user names, merges and hides relations, and lists entities. */
public final class CurationFile {
  private static final Pattern LINE = Pattern.compile("(?U)(\\p{Alpha}+)[\\s:]+(\\S.*)");
  private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]+)[\"”]");

  private CurationFile() {}

  public static List<CurationRule> parse(String text) {
    List<CurationRule> rules = new ArrayList<>();
    List<String> lines = CharMatcher.is('\uFEFF').removeFrom(text).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = CharMatcher.whitespace().trimFrom(lines.get(i));
      if (!line.isEmpty() && !line.startsWith("#")) {
        rules.add(rule(i + 1, line));
      }
    }
    return rules;
  }

  private static CurationRule rule(int number, String line) {
    Matcher parts = LINE.matcher(line);
    String word = parts.matches() ? parts.group(1).toUpperCase(Locale.ROOT) : "";
    CurationVerb verb =
        Enums.getIfPresent(CurationVerb.class, word)
            .toJavaUtil()
            .orElseThrow(
                () ->
                    new InputException(
                        "line " + number + " is no rule",
                        "start it with name, merge, hide, keep or drop, or with # for a comment"));
    Splitter splitter =
        switch (verb) {
          case MERGE -> Splitter.on(CharMatcher.anyOf("~～〜"));
          case NAME -> Splitter.on(CharMatcher.anyOf("=＝")).limit(2);
          default -> Splitter.on('\n');
        };
    List<String> arguments =
        splitter
            .trimResults(CharMatcher.whitespace())
            .splitToStream(parts.group(2))
            .map(CurationFile::unquoted)
            .toList();
    boolean pairs = verb == CurationVerb.MERGE || verb == CurationVerb.NAME;
    if (pairs && (arguments.size() < 2 || arguments.contains(""))) {
      throw new InputException(
          "line " + number + " lacks a part",
          "write it as: "
              + (verb == CurationVerb.MERGE
                  ? "merge X wrote Y ~ X penned Y"
                  : "name X wrote Y = author of"));
    }
    CurationRule rule = new CurationRule(number, verb, arguments, List.of());
    for (String wording : wordings(rule)) {
      if (!Wordings.namesBoth(wording)) {
        throw new InputException(
            "line " + number + " has '" + wording + "', which is not a wording",
            "name a relation with X and Y, as in X wrote Y, since ids change from run to run");
      }
    }
    return rule;
  }

  /** Those of the rule's arguments that stand for relations. */
  static List<String> wordings(CurationRule rule) {
    return switch (rule.getVerb()) {
      case MERGE, HIDE -> rule.getArguments();
      case NAME -> rule.getArguments().subList(0, 1);
      case KEEP, DROP -> List.of();
    };
  }

  private static String unquoted(String argument) {
    Matcher quoted = QUOTED.matcher(argument);
    return quoted.matches() ? quoted.group(1) : argument;
  }
}
