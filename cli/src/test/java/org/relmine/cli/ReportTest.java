package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ReportTest {
  private static final String FITS = "document.documentElement.scrollWidth <= innerWidth";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final Path output = Explored.output();

  @Test
  public void aReaderBrowsesSearchesAndSeesCorpusTextAsText() throws Exception {
    Path page = report();
    try (Chromium browser = new Chromium(folder.newFolder().toPath())) {
      browser.open(page, 1280, 800);
      JsonNode relations = Explored.json("relations", output, "--top", 999);
      assertEquals(relations.findValuesAsText("name"), browser.texts("#list .row > :first-child"));

      browser.type("#search", "NOVEL");
      browser.await("document.querySelectorAll('#list .row').length === 1");
      browser.click("#list .row");
      // The button moves until the first page of facts has loaded.
      browser.await("document.querySelectorAll('#browse.chosen .fact').length === 20");
      browser.click("#detail > div:last-child button");
      JsonNode facts = Explored.json("facts", output, "X wrote Y", "--top", 999).get("facts");
      browser.await("document.querySelectorAll('.fact').length === " + facts.size());
      assertEquals(facts.findValuesAsText("x"), browser.texts(".fact > blockquote mark.x"));
      assertEquals(facts.findValuesAsText("y"), browser.texts(".fact > blockquote mark.y"));
      assertTrue(browser.texts(".fact a.y").containsAll(Explored.AWKWARD_NAMES));
      browser.type("#detail input", "漱石");
      browser.await("document.querySelectorAll('.fact').length === 1");

      browser.type("#search", "<script>");
      browser.await("document.querySelector('#list').textContent.includes('1 entity')");
      browser.click("#list .row");
      browser.await(
          "document.querySelectorAll('.fact').length === 1 && !document.querySelector('#detail input')");
      assertEquals(List.of(Explored.SCRIPT), browser.texts("#detail h2"));

      browser.click("nav [data-view=map]");
      assertEquals(relations.findValuesAsText("name"), browser.texts("#canvas text"));
      browser.click("#canvas a rect");
      browser.await(
          "document.querySelector('#detail h2').textContent === '"
              + relations.at("/0/name").asText()
              + "'");
      browser.click("nav [data-view=stages]");
      assertEquals(
          "" + Explored.rows(output, "facts").size(),
          Iterables.getLast(browser.texts("#funnel b")));
      assertTrue(browser.texts("#times code").contains("svd"));
      assertTrue(
          browser.texts("#thresholds svg > title").containsAll(List.of("Similarity", "Spectrum")));

      browser.open(page, 375, 700);
      browser.type("#search", "shelley mary");
      browser.await("document.querySelector('#list').textContent.includes('1 entity')");
      browser.click("#list .row");
      browser.await("document.querySelector('#detail h2').textContent === 'Mary Shelley'");
      assertTrue(browser.texts("cite").contains(Explored.AWKWARD_ID));
      assertTrue(browser.texts("mark.y").contains("Geneva"));
      for (String view : List.of("map", "stages", "thresholds", "browse")) {
        assertTrue(view, browser.evaluate(FITS).asBoolean());
        browser.click("nav [data-view=" + view + "]");
        browser.await("!document.getElementById('" + view + "').hidden");
      }
      assertFalse(browser.evaluate("'ran' in window").asBoolean());
      assertEquals(List.of(), browser.faults());
    }
  }

  @Test
  public void aSmallerReportReplacesAnEarlierOneAndNothingElse() throws IOException {
    report();
    assertTrue(
        Files.readString(report("--facts", 50))
            .matches("(?s).*holds the strongest (50|[34]\\d) of the facts.*"));
    Path own = folder.newFile("index.html").toPath();
    Relmine.call("report", output, "--output", own.getParent())
        .assertRefused("no report", "new or empty");
    Relmine.call("report", output, "--output", own).assertRefused("cannot write", "--output");
  }

  private Path report(Object... options) {
    Stream<Object> command =
        Stream.of("report", output, "--output", folder.getRoot().toPath().resolve("my report"));
    return Path.of(
        Relmine.call(Stream.concat(command, Stream.of(options)).toArray()).out().strip());
  }
}
