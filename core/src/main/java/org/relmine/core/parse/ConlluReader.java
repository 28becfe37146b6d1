package org.relmine.core.parse;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;

/** Streams the sentences of a CoNLL-U file, holding one at a time. Empty nodes are skipped. */
public final class ConlluReader {
  private static final int COLUMNS = 10;
  private static final Pattern ID = Pattern.compile("(\\d{1,9})(?:([-.])(\\d{1,9}))?");

  private final BufferedReader in;
  private long lineNumber;

  public ConlluReader(BufferedReader in) {
    this.in = in;
  }

  /**
   * The next sentence, or null at the end. A block of comments alone has no rows.
   *
   * @throws InputException with the line number, if a line is malformed
   */
  public @Nullable ConlluBlock next() throws IOException {
    String line = readLine();
    while (line != null && line.isBlank()) {
      line = readLine();
    }
    if (line == null) {
      return null;
    }
    BlockBuilder block = new BlockBuilder();
    for (; line != null && !line.isBlank(); line = readLine()) {
      block.add(line.stripTrailing());
    }
    return block.build();
  }

  private @Nullable String readLine() throws IOException {
    String line = in.readLine();
    lineNumber++;
    // Files joined with cat have a byte order mark on later lines too.
    return line != null && line.startsWith("\uFEFF") ? line.substring(1) : line;
  }

  static InputException badLine(long line, String cause, String remedy) {
    return new InputException("CoNLL-U line " + line + " " + cause, remedy);
  }

  private final class BlockBuilder {
    private final List<ConlluBlock.Row> rows = new ArrayList<>();
    private final StringBuilder keptLines = new StringBuilder();
    private int rangeEnd;
    private long rangeLine;
    private String unspelt = "";
    private boolean noSpaceAfterRange;

    void add(String line) {
      if (line.startsWith("#")) {
        keptLines.append(line).append('\n');
        return;
      }
      List<String> columns = Splitter.on('\t').splitToList(line);
      if (columns.size() != COLUMNS) {
        throw badLine(
            lineNumber, "has " + columns.size() + " columns", "give ten, separated by tabs");
      }
      if (columns.contains("")) {
        throw badLine(lineNumber, "has an empty column", "write _ for a missing value");
      }
      Matcher id = ID.matcher(columns.get(0));
      boolean wellFormed = id.matches();
      if (wellFormed && ".".equals(id.group(2))) {
        return;
      }
      int expected = rows.size() + 1;
      if (!wellFormed || Integer.parseInt(id.group(1)) != expected) {
        throw badLine(
            lineNumber,
            "has the ID " + columns.get(0) + " where word " + expected + " is due",
            "number words from 1 and put a blank line between sentences");
      }
      boolean noSpace = Splitter.on('|').splitToList(columns.get(9)).contains(Conllu.NO_SPACE);
      if (id.group(2) == null) {
        // "Can't" is its words end to end. "Im" is not, and reads best as "in dem".
        String form = columns.get(1);
        boolean spelt = unspelt.startsWith(form);
        unspelt = spelt ? unspelt.substring(form.length()) : "";
        boolean glued =
            noSpace
                || (expected < rangeEnd && spelt)
                || (expected == rangeEnd && noSpaceAfterRange);
        rows.add(new ConlluBlock.Row(lineNumber, keptLines.toString(), columns, noSpace, glued));
        keptLines.setLength(0);
        return;
      }
      int end = Integer.parseInt(id.group(3));
      if (end <= expected || rangeEnd >= expected) {
        throw badRange(lineNumber);
      }
      rangeEnd = end;
      rangeLine = lineNumber;
      unspelt = columns.get(1);
      noSpaceAfterRange = noSpace;
      keptLines.append(line).append('\n');
    }

    ConlluBlock build() {
      if (rangeEnd > rows.size()) {
        throw badRange(rangeLine);
      }
      return new ConlluBlock(rows, keptLines.toString());
    }

    private static InputException badRange(long line) {
      return badLine(
          line, "has a bad multiword range", "cover two or more of the next words, each only once");
    }
  }
}
