package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The same results wherever relmine runs. */
public class PlatformTest {
  private static final List<List<String>> PLACES =
      List.of(
          List.of(
              "-Duser.language=tr",
              "-Duser.country=TR",
              "-Dfile.encoding=ISO-8859-9",
              "-Duser.timezone=Pacific/Kiritimati"),
          List.of(
              "-Duser.language=ja",
              "-Duser.country=JP",
              "-Duser.variant=JP",
              "-Dfile.encoding=Shift_JIS",
              "-Duser.timezone=Pacific/Pago_Pago"));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void withoutOpenBlasAndTheVectorApi() throws IOException {
    Path bare = folder.newFolder().toPath();
    Path usual = folder.newFolder().toPath();
    assertTrue(
        Installed.inJvm(
                List.of("-Dorg.bytedeco.javacpp.platform=linux-unknown"),
                "run",
                "--input",
                Relmine.SAMPLE,
                "--output",
                bare)
            .out()
            .contains("(mahout engine)"));
    assertTrue(Relmine.run(Relmine.SAMPLE, usual).out().contains("(blas engine)"));
    Installed.assertAgree(
        table -> Relmine.call("export", usual, table).out(),
        table -> Relmine.call("export", bare, table).out());
  }

  @Test
  public void relationsInAnotherLocaleCharsetAndTimeZone() throws IOException {
    Path usual = folder.newFolder().toPath();
    String summary = Relmine.run(Relmine.SAMPLE, usual).out();
    for (List<String> place : PLACES) {
      Path output = folder.newFolder().toPath();
      assertEquals(
          summary,
          Installed.inJvm(place, "run", "--input", Relmine.SAMPLE, "--output", output)
              .out()
              .replace(output.toString(), usual.toString()));
      Installed.assertAgree(
          table -> Relmine.call("export", usual, table).out(),
          table -> Relmine.call("export", output, table).out());
      Object[] query = {"facts", usual, "X IS THE CAPITAL OF Y", "--format", "CSV"};
      assertEquals(Relmine.call(query).out(), Installed.inJvm(place, query).out());
    }
  }

  @Test
  public void trendMapsInAnotherLocaleCharsetAndTimeZone() throws IOException {
    String usual = trendMap(Relmine::call);
    for (List<String> place : PLACES) {
      assertEquals(usual, trendMap(args -> Installed.inJvm(place, args)));
    }
  }

  private String trendMap(Function<Object[], Relmine> relmine) throws IOException {
    Object model = folder.newFolder();
    Object tagged = folder.newFolder();
    relmine
        .apply(new Object[] {"tagger", "train", "--input", TaggerTest.LABELLED, "--model", model})
        .out();
    relmine
        .apply(
            new Object[] {
              "tagger",
              "apply",
              "--model",
              model,
              "--input",
              TaggerTest.ABSTRACTS,
              "--output",
              tagged
            })
        .out();
    return relmine.apply(new Object[] {"trend-map", tagged}).out();
  }
}
