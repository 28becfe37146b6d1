package org.relmine.core.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Removes the HTML, Markdown, wiki markup and colour codes that text extractors leave behind. Only
 * known tags go, so "a < b" and {@code List<String>} stay. Time is linear in the text.
 */
public final class Markup {
  private static final String ATTRIBUTES = "(?:\\s[^<>]{0,2000}+)?/?>";
  private static final String LINK_TARGET =
      "\\((?:[^()\\s]++|\\([^()\\s]*+\\))++(?: \"[^\"\\n]{0,200}+\")?\\)";

  /** The pattern is tried only on a text that holds one of the signs. */
  private record Rule(List<String> signs, Pattern pattern, String replacement) {
    Rule(String pattern, String replacement, String... signs) {
      this(List.of(signs), Pattern.compile(pattern), replacement);
    }
  }

  private static final List<Rule> RULES =
      List.of(
          new Rule("<!--(?:[^-<]++|-(?!->)|<(?!!--))*+-->|(?i)<!doctype[^<>]*+>", "", "<!"),
          new Rule(
              "(?i)<(script|style|noscript|nav|footer)\\b(?:[^<]++|<(?!/?\\1\\b))*+</\\1>",
              "\n\n",
              "</"),
          new Rule(
              "(?i)</?(?:p|div|h[1-6]|li|[uod]l|d[dt]|t[rdh]|table|tbody|thead|blockquote|pre|hr"
                  + "|section|article|header|main|aside|figure|figcaption|html|head|body|title|form"
                  + "|button|option)"
                  + ATTRIBUTES,
              "\n\n",
              "<"),
          new Rule("(?i)<br" + ATTRIBUTES + "\\R?", "\n", "<"),
          new Rule(
              "(?i)</?(?:a|b|i|u|em|strong|span|font|small|big|su[bp]|img|cite|code|abbr|mark|time"
                  + "|meta|link|input|label|nowiki)"
                  + ATTRIBUTES,
              "",
              "<"),
          new Rule("\\e\\[[\\d;]*+m", "", "\u001B["),
          new Rule("(?m)^```(?:[^`]++|`(?!``))*+```", "\n", "```"),
          new Rule("!\\[[^\\[\\]]{0,300}+\\]" + LINK_TARGET, "", "!["),
          new Rule("\\[([^\\[\\]]{1,300}+)\\]" + LINK_TARGET, "$1", "]("),
          new Rule("\\[\\[(?:[^\\[\\]|]{1,300}+\\|)?([^\\[\\]|]{1,300}+)\\]\\]", "$1", "[["),
          new Rule("\\[(?<=\\S.)(?:\\d{1,3}|edit|citation\\sneeded)\\]", "", "]"),
          new Rule("(?m)^#{1,6} +(.*)", "\n$1\n", "# "),
          new Rule("(?m)^(?:> ?)++", "", "> "),
          new Rule("\n {0,8}[-*•] +(?=[\\p{Lu}\\p{Lo}*\"])", "\n\n", "\n-", "\n*", "\n•", "\n  "),
          new Rule(
              "([*_`])(?<![\\w*`].)(\\1{0,2}+)([^\\s*_`][^*_`]{0,200}+)(?<=\\S)\\1\\2(?![\\w*])",
              "$3",
              "*",
              "_",
              "`"));

  private static final Pattern ENTITY =
      Pattern.compile("&(?:amp;)?(#\\d{1,5}|#[xX]\\p{XDigit}{1,5}|[A-Za-z]\\w{1,7});");

  private Markup() {}

  public static String strip(String text) {
    // The first line is found like any other.
    String plain = '\n' + text;
    for (Rule rule : RULES) {
      if (rule.signs().stream().anyMatch(plain::contains)) {
        plain = rule.pattern().matcher(plain).replaceAll(rule.replacement());
      }
    }
    plain = plain.substring(1);
    return plain.indexOf('&') < 0
        ? plain
        : ENTITY.matcher(plain).replaceAll(e -> Matcher.quoteReplacement(character(e.group(1))));
  }

  private static String character(String entity) {
    return entity.equals("apos") ? "'" : StringEscapeUtils.unescapeHtml4('&' + entity + ';');
  }
}
