package org.relmine.cli;

import static org.junit.Assert.assertFalse;
import static org.relmine.cli.Installed.relmine;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.Before;

/** Nights through the sandbox's coordinator, which backfills two and waits for the third. */
public class ScheduledNightsIT extends ThreeNights {
  private Hdfs hdfs;
  private String schedule;

  @Before
  public void makeFolder() throws IOException {
    hdfs = Hdfs.fresh();
  }

  @Override
  void write(String name, String text) throws IOException {
    hdfs.write(name, text);
  }

  @Override
  void reach(int night) throws Exception {
    if (schedule == null) {
      schedule =
          relmine(
                  "schedule",
                  "--input",
                  hdfs.path(DAYS),
                  "--output",
                  hdfs.path("out"),
                  "--start",
                  date(1),
                  "--end",
                  date(3),
                  "--set",
                  WINDOW,
                  "--set",
                  "svd.engine=blas",
                  "-Dretries=0")
              .out()
              .strip();
    }
    Installed.await(
        () -> {
          String status = relmine("status", schedule).out();
          assertFalse(status, status.contains("To try again"));
          return status.contains(date(night) + "  SUCCEEDED");
        });
  }

  @Override
  void rerun(int night) {
    relmine("rerun", hdfs.path("out"), "--night", date(night), "--wait").out();
  }

  @Override
  Relmine read(String command, Object... args) {
    return relmine(Stream.concat(Stream.of(command, hdfs.path("out")), Stream.of(args)).toArray());
  }
}
