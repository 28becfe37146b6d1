package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.text.Paragraphs;

/** The sample's paragraphs as a model-written crawl, each on three sites among their furniture. */
public class WebCrawlTest {
  private static final String PAGE =
      """
      Home | World | Acme Buys Globex | Contact Us
      Acme Media uses Google Analytics, and by going on you agree to our Privacy Policy.
      %s
      Site%2$d.com reports that Acme sued Globex for $%2$d million.
      Acme sued Initech for %2$d dollars on deals%2$d.example.com.
      Die Firma Acme ist nicht mit Globex und Initech verbunden.
      Acme sells Rolex cheap Acme sells Rolex cheap Acme sells Rolex cheap Acme sells Rolex %2$d
      The post Acme Buys Globex appeared first on Daily News %2$d.
      Photoshop is a registered trademark of Adobe.
      © 20%2$02d Acme Media owns Daily News.
      """;
  private static final List<UnaryOperator<String>> MIRRORS =
      List.of(
          text -> text,
          text -> "<p>" + text.replace(" ", "&nbsp; ").replace("'", "&#8217;") + "</p>",
          text -> text.toUpperCase(Locale.ROOT));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aCrawlGivesTheFactsOfItsProseEachAsOftenAndTemplatesOnce() throws IOException {
    StringBuilder clean = new StringBuilder();
    StringBuilder crawl = new StringBuilder();
    int site = 0;
    for (String paragraph : Paragraphs.of(Files.readString(Relmine.SAMPLE))) {
      clean.append(record(site, paragraph));
      for (UnaryOperator<String> mirror : MIRRORS) {
        crawl.append(record(site, PAGE.formatted(mirror.apply(paragraph), site++)));
      }
    }
    Map<String, String> expected = run("clean.wet", clean);
    Map<String, String> found = run("crawl.warc.wet.gz", crawl);
    assertTrue(expected.size() > 50);
    expected.put("Acme Initech", "1");
    found.remove("Acme Globex", "1");
    assertEquals(expected, found);
  }

  /** The count of each pair of entities that has a fact. */
  private Map<String, String> run(String name, StringBuilder text) throws IOException {
    Path input = folder.getRoot().toPath().resolve(name);
    Path output = input.resolveSibling(name + "-out");
    GeneratedCorpus.write(input, text.toString());
    String summary = Relmine.run(input, output, "patterns.min-count=1").out();
    assertEquals(summary, name.startsWith("clean"), summary.contains(" 0 repeated sentences"));
    Map<String, String> counts = new TreeMap<>();
    for (Map<String, String> fact : Relmine.export(output, "facts")) {
      counts.merge(fact.get("x") + " " + fact.get("y"), fact.get("count"), (a, b) -> a + "+" + b);
    }
    return counts;
  }

  private static String record(int site, String page) {
    return ("WARC/1.0\r\nWARC-Type: conversion\r\nWARC-Target-URI: http://example.com/%d\r\n"
            + "Content-Length: %d\r\n\r\n%s\r\n\r\n")
        .formatted(site, page.getBytes(UTF_8).length, page);
  }
}
