package org.relmine.cli;

/** Words for the commands that messages offer to paste. */
final class Shell {
  private Shell() {}

  static String quote(String word) {
    return word.matches("[\\w/:.@=+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
