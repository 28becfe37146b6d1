package org.relmine.workflows.graph;

import org.relmine.workflows.store.Manifest;

/** Hears how a run advances. */
public interface Progress {

  /** Called often while a job runs, with the share of it that is done. */
  default void advance(String stage, String job, double done) {}

  default void finish(Stage stage, Manifest manifest, boolean reused) {}
}
