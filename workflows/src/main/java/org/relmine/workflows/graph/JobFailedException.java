package org.relmine.workflows.graph;

import java.io.IOException;

/** A MapReduce job that ended without success. */
public final class JobFailedException extends IOException {
  private static final long serialVersionUID = 1;

  public JobFailedException(String message) {
    super(message);
  }
}
