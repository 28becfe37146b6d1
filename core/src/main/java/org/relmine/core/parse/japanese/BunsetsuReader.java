package org.relmine.core.parse.japanese;

import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;

/** Streams a file whose sentences end with a line EOS, holding one sentence at a time. */
public abstract sealed class BunsetsuReader permits CabochaReader, KnpReader {
  static final String END = "EOS";
  private static final int MAX_LINES = 20_000;

  private final BufferedReader in;
  private final String format;
  private long lineNumber;
  private long faultyLine;

  BunsetsuReader(BufferedReader in, String format) {
    this.in = in;
    this.format = format;
  }

  /**
   * The next sentence that has a word, or null at the end.
   *
   * @throws InputException with the line number, if a line is malformed; the next call goes on with
   *     the sentence after it
   */
  public @Nullable BunsetsuBlock next() throws IOException {
    for (String line = readLine(); line != null; line = readLine()) {
      BunsetsuBlock block = readBlock(line);
      if (block.sentence().size() > 0) {
        return block;
      }
    }
    return null;
  }

  private BunsetsuBlock readBlock(String first) throws IOException {
    long firstNumber = lineNumber;
    BlockBuilder block = new BlockBuilder(firstNumber);
    String line = first;
    try {
      for (; line != null && !isEnd(line); line = readLine()) {
        if (lineNumber - firstNumber >= MAX_LINES) {
          throw badLine("is past the " + MAX_LINES + " lines of a sentence", "end each with EOS");
        }
        add(line, block);
      }
    } finally {
      while (line != null && !isEnd(line)) {
        line = readLine();
      }
    }
    if (line == null && block.bunsetsuCount() > 0) {
      throw badLine("ends the file within a sentence", "end each sentence with a line EOS");
    }
    finish(block);
    return block.build();
  }

  private static boolean isEnd(String line) {
    return line.startsWith(END) && line.strip().equals(END);
  }

  /** The next line that is not blank. */
  private @Nullable String readLine() throws IOException {
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      lineNumber++;
      // Files joined with cat have a byte order mark on later lines too.
      String bare = line.startsWith("\uFEFF") ? line.substring(1) : line;
      if (!bare.isBlank()) {
        return bare;
      }
    }
    return null;
  }

  abstract void add(String line, BlockBuilder block);

  /** Called at the EOS of a well-formed block. */
  void finish(BlockBuilder block) {}

  /** The line that the last exception was about. */
  public long faultyLine() {
    return faultyLine;
  }

  InputException badLine(String cause, String remedy) {
    faultyLine = lineNumber;
    return new InputException(format + " line " + lineNumber + " " + cause, remedy);
  }
}
