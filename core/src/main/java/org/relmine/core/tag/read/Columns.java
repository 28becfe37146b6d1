package org.relmine.core.tag.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads CoNLL columns: a token on each line, with its tag in the last column that holds tags. */
final class Columns {
  private static final Splitter CELLS = Splitter.on(CharMatcher.anyOf(" \t")).omitEmptyStrings();
  private static final int LINES_SAMPLED = 2000;

  /** The size of a document in a file that marks none. */
  private static final int SENTENCES = 10;

  private final int tagColumnFromEnd;
  private final int tokenColumn;

  private Columns(int tagColumnFromEnd, int tokenColumn) {
    this.tagColumnFromEnd = tagColumnFromEnd;
    this.tokenColumn = tokenColumn;
  }

  /** The layout of these lines, if most of them have a tag in the same column. */
  static Optional<Columns> of(List<String> lines) {
    List<List<String>> rows =
        lines.stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .limit(LINES_SAMPLED)
            .map(CELLS::splitToList)
            .toList();
    int token = most(rows, row -> row.size() > 2 && row.get(0).matches("\\d+")) ? 1 : 0;
    // Numbered layouts put a layer of nested names after the outer ones.
    IntStream fromEnd = token == 1 ? IntStream.of(2, 1) : IntStream.of(1, 2, 3);
    return fromEnd
        .mapToObj(column -> new Columns(column, token))
        .filter(layout -> most(rows, row -> layout.tag(row).isPresent()))
        // A line of prose can end in a letter such as I.
        .filter(
            layout ->
                rows.stream().anyMatch(row -> layout.tag(row).orElse("").matches("(?i)O|...+")))
        .findFirst();
  }

  private static boolean most(List<List<String>> rows, Predicate<List<String>> test) {
    return 2 * rows.stream().filter(test).count() > rows.size();
  }

  private Optional<String> tag(List<String> row) {
    int column = row.size() - tagColumnFromEnd;
    return column > tokenColumn && TokenText.TAG.matcher(row.get(column)).matches()
        ? Optional.of(row.get(column))
        : Optional.empty();
  }

  void read(String file, List<String> lines, Findings findings) {
    boolean marked = lines.stream().filter(Columns::startsDocument).limit(2).count() > 1;
    TokenText document = new TokenText();
    List<String> tokens = new ArrayList<>();
    List<String> tags = new ArrayList<>();
    int firstLine = 1;
    for (int i = 0; i <= lines.size(); i++) {
      String line = i < lines.size() ? lines.get(i) : "-DOCSTART-";
      List<String> row = CELLS.splitToList(line);
      Optional<String> tag = tag(row);
      if (line.isBlank() || startsDocument(line)) {
        if (!tokens.isEmpty()) {
          document.addSentence(tokens, tags);
          tokens.clear();
          tags.clear();
        }
        if (startsDocument(line) || (!marked && document.sentences() >= SENTENCES)) {
          findings.document(document.build(file + ":" + firstLine), "");
          document = new TokenText();
        }
      } else if (tag.isPresent()) {
        firstLine = document.sentences() == 0 && tokens.isEmpty() ? i + 1 : firstLine;
        tokens.add(row.get(tokenColumn));
        tags.add(tag.get());
      } else if (!line.startsWith("#")) {
        findings.fault(i + 1, "it has no token with a tag such as O, B-PER or I-PER", line);
      }
    }
  }

  private static boolean startsDocument(String line) {
    return line.regionMatches(true, 0, "-DOCSTART-", 0, 10) || line.startsWith("# newdoc");
  }
}
