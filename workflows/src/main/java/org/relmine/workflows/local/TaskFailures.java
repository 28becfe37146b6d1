package org.relmine.workflows.local;

import com.google.common.base.Throwables;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.jspecify.annotations.Nullable;

/** Catches why a local job failed. Hadoop's local runner tells that to its log and nobody else. */
final class TaskFailures extends AppenderSkeleton implements AutoCloseable {
  private final Logger log = Logger.getLogger(LocalJobRunner.class);
  private final AtomicReference<@Nullable Throwable> cause = new AtomicReference<>();

  TaskFailures() {
    log.setLevel(Level.WARN);
    log.setAdditivity(false);
    log.addAppender(this);
  }

  Optional<Throwable> first() {
    return Optional.ofNullable(cause.get());
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null) {
      cause.compareAndSet(
          null, Throwables.getRootCause(event.getThrowableInformation().getThrowable()));
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {
    log.removeAppender(this);
  }
}
