package org.relmine.workflows.oozie;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Notes;

/** Leaves a launcher's progress in the output folder, since Oozie only knows that it is running. */
final class ProgressNote implements Progress {
  private static final String NOTE = "progress";
  private static final long INTERVAL_NANOS = Duration.ofSeconds(3).toNanos();

  private final Notes notes;
  private long lastWritten = System.nanoTime();

  ProgressNote(Notes notes) {
    this.notes = notes;
  }

  /** How far the node is, if it has said. */
  static Optional<String> read(Notes notes, String node) throws IOException {
    return notes
        .read(NOTE)
        .filter(text -> text.startsWith(node + "\t"))
        .map(text -> text.substring(node.length() + 1));
  }

  @Override
  public void advance(String node, String job, double done) {
    if (System.nanoTime() - lastWritten >= INTERVAL_NANOS) {
      try {
        notes.write(NOTE, Summaries.format("%s\t%s %.0f%%", node, job, 100 * done));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      lastWritten = System.nanoTime();
    }
  }

  /** Goes to the launcher's log. */
  @Override
  public void finish(Stage stage, Manifest manifest, boolean reused) {
    System.out.println(stage.name() + (reused ? " (unchanged): " : ": ") + stage.summary(manifest));
  }
}
