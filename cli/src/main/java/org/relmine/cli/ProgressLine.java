package org.relmine.cli;

import java.io.PrintWriter;
import java.time.Duration;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;

/** Shows progress: on a terminal as one line that is redrawn, in a log as a line now and then. */
final class ProgressLine implements Progress, AutoCloseable {
  private static final String ERASE = "\r\033[K";

  private final PrintWriter err;

  /** The launcher knows whether standard error is a terminal; Java does not. */
  private final boolean terminal = Boolean.getBoolean("relmine.terminal");

  private final long intervalNanos = Duration.ofMillis(terminal ? 100 : 15_000).toNanos();
  private long lastShown = System.nanoTime();

  ProgressLine(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void advance(String stage, String job, double done) {
    if (isDue()) {
      update(Summaries.format("%-10s%s %.0f%%", stage, job, 100 * done));
    }
  }

  /** Shows a line that the next one replaces. */
  void update(String line) {
    if (isDue()) {
      show(line, !terminal);
    }
  }

  /** Shows a line that stays. */
  void keep(String line) {
    show(line, true);
  }

  private boolean isDue() {
    return System.nanoTime() - lastShown >= intervalNanos;
  }

  @Override
  public void finish(Stage stage, Manifest manifest, boolean reused) {
    String outcome =
        reused ? "unchanged" : Summaries.format("done in %.1f s", manifest.millis() / 1000.0);
    keep(Summaries.format("%-10s%s", stage.name(), outcome));
  }

  /** For a command whose stages are no concern of its user. */
  Progress withoutStages() {
    return new Progress() {
      @Override
      public void advance(String stage, String job, double done) {
        ProgressLine.this.advance(stage, job, done);
      }
    };
  }

  @Override
  public void close() {
    show("", false);
  }

  private void show(String text, boolean keep) {
    err.print((terminal ? ERASE : "") + text + (keep ? "\n" : ""));
    err.flush();
    lastShown = System.nanoTime();
  }
}
