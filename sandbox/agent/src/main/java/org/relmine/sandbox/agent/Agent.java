package org.relmine.sandbox.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.Path;

/** Runs first in every daemon and container. If it fails, the JVM does not start. */
public final class Agent {
  private Agent() {}

  /** Keeps this JVM on loopback, and records it in the folder {@code records}. */
  public static void premain(String records, Instrumentation instrumentation)
      throws IOException, ClassNotFoundException, UnmodifiableClassException {
    LoopbackPatch.apply(instrumentation);
    String mainClass = System.getProperty("sun.java.command", "java").split(" ", 2)[0];
    new ProcessRecords(Path.of(records)).add(ProcessHandle.current(), mainClass);
  }
}
