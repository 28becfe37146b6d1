package org.relmine.cli.plot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

public class LinePlotTest {
  @Test
  public void pointsStandWhereTheAxesSayAndTextStaysText() throws Exception {
    String name = "</text><script>'a' & \"b\" {{title}} 京都";
    List<Series.Point> points = List.of(new Series.Point(0, 10), new Series.Point(0.25, 50));
    String svg =
        new LinePlot(
                "bell\u0007",
                new Axis("<x>", 0, 1),
                new Axis("y", 10, 50),
                List.of(new Series(name, points)))
            .svg();
    Document page =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    Element line = (Element) page.getElementsByTagName("polyline").item(0);
    assertEquals("0.0,360.0 120.0,0.0", line.getAttribute("points"));
    assertEquals(name, line.getTextContent());
    assertEquals(0, page.getElementsByTagName("script").getLength());
  }

  @Test
  public void aFewRoundTicksCoverAnyRange() {
    assertEquals("[0.0, 0.2, 0.4, 0.6, 0.8, 1.0]", new Axis("", 0, 1).ticks().toString());
    assertEquals(2, new Axis("", 3, 3).ticks().size());
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      double scale = Math.pow(10, random.nextInt(12) - 6);
      double min = random.nextGaussian() * scale;
      Axis axis = new Axis("", min, min + random.nextDouble() * scale);
      List<BigDecimal> ticks = axis.ticks();
      assertTrue(ticks.size() >= 4 && ticks.size() <= 10);
      assertTrue(axis.share(axis.min()) >= 0 && axis.share(axis.max()) <= 1);
    }
  }
}
