package org.relmine.sandbox.control;

/** A failure whose one-line message tells the user all that they need. */
final class SandboxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SandboxException(String message) {
    super(message);
  }
}
