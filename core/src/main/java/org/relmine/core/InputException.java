package org.relmine.core;

import java.util.function.UnaryOperator;

/** A fault in the user's input or usage. Its message is one line: the cause, then the remedy. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InputException(String cause, String remedy) {
    super(cause + "; " + remedy);
  }

  private InputException(String message) {
    super(message);
  }

  public InputException reworded(UnaryOperator<String> change) {
    return new InputException(change.apply(getMessage()));
  }

  /** The same fault, said of a file that its finder did not know. */
  public InputException in(String file) {
    return new InputException(file + ": " + getMessage());
  }
}
