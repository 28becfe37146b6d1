package org.relmine.cli.evaluate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.relmine.core.InputException;
import org.relmine.core.pattern.Wordings;

/**
 * A table of labelled pairs, as typed or as saved from a spreadsheet. Its rows start at the first
 * with two wordings. The label stands in the column headed "label", or else after the wordings.
 */
public final class LabelFile {
  private static final int MAX_MEGABYTES = 64;

  /** Before three digits, a comma could as well set off thousands. */
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d+|\\d*\\.\\d+|\\d+,(?!\\d{3}$)\\d+)([eE][+-]?\\d{1,2})?");

  private static final Map<String, Double> ANSWERS =
      Map.of("true", 1.0, "yes", 1.0, "y", 1.0, "false", 0.0, "no", 0.0, "n", 0.0);

  private record Row(long line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    int[] wordings() {
      return IntStream.range(0, cells.size())
          .filter(column -> Wordings.namesBoth(cells.get(column)))
          .toArray();
    }

    int heading(String name) {
      return Iterables.indexOf(cells, name::equalsIgnoreCase);
    }
  }

  private final Path file;
  private final List<LabelledPair> pairs = new ArrayList<>();
  private int unlabelled;

  public LabelFile(Path file) throws IOException {
    this.file = file;
    String text = text();
    for (char delimiter : "\t;,".toCharArray()) {
      List<Row> rows = rows(text, delimiter);
      int first = Iterables.indexOf(rows, row -> row.wordings().length >= 2);
      if (first >= 0) {
        read(rows.subList(0, first), rows.subList(first, rows.size()));
        return;
      }
    }
    throw new InputException(
        file + " has no row with two wordings",
        "give rows such as: X wrote Y <tab> X is the author of Y <tab> yes");
  }

  /** At least one. */
  public List<LabelledPair> pairs() {
    return pairs;
  }

  /** The number of rows whose label is blank. */
  public int unlabelled() {
    return unlabelled;
  }

  /** A fault in one line of the file. */
  InputException fault(long line, String cause, String remedy) {
    return new InputException(file + ", line " + line + ": " + cause, remedy);
  }

  private String text() {
    try {
      if (Files.size(file) > MAX_MEGABYTES << 20) {
        throw new InputException(file + " is over " + MAX_MEGABYTES + " MB", "give fewer pairs");
      }
      return CharMatcher.is('\uFEFF').trimLeadingFrom(Files.readString(file, UTF_8));
    } catch (CharacterCodingException e) {
      throw new InputException(file + " is not UTF-8 text", "save it as UTF-8 TSV or CSV");
    } catch (IOException e) {
      throw new InputException("cannot read " + file, "give a file of labelled pairs");
    }
  }

  private List<Row> rows(String text, char delimiter) throws IOException {
    CSVFormat format =
        CSVFormat.EXCEL.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true).get();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<String> cells = record.stream().map(CharMatcher.whitespace()::trimFrom).toList();
        if (cells.stream()
            .anyMatch(
                cell ->
                    cell.contains("\n")
                        && cell.indexOf(delimiter) >= 0
                        && Wordings.namesBoth(cell))) {
          long line = text.substring(0, (int) record.getCharacterPosition()).lines().count() + 1;
          throw fault(line, "a quote runs on into the next rows", "close it or remove it");
        }
        if (!cells.stream().allMatch(String::isEmpty)) {
          rows.add(new Row(parser.getCurrentLineNumber(), cells));
        }
      }
    }
    return rows;
  }

  private void read(List<Row> above, List<Row> rows) {
    int[] columns = rows.get(0).wordings();
    // The order matters to a directional score.
    int swap = headed("other", above).orElse(-1) == columns[0] ? 1 : 0;
    int labels = headed("label", above).orElseGet(() -> onlyLabels(columns[1] + 1, rows));
    // A first pair with a slip in it must not pass for a title.
    Stream<Row> slips =
        above.stream()
            .filter(row -> row.wordings().length > 0 && grade(row.cell(labels)).isPresent());
    for (Row row : Stream.concat(slips, rows.stream()).toList()) {
      boolean comment =
          row.cell(0).startsWith("#") && (columns[0] == 0 || row.wordings().length < 2);
      if (!comment && row.heading("label") != labels) {
        add(row, row.cell(columns[swap]), row.cell(columns[1 - swap]), row.cell(labels));
      }
    }
    if (pairs.isEmpty()) {
      throw new InputException(
          file + " has no label in column " + (labels + 1),
          "label some pairs with yes or no, 1 or 0, or a grade, under the heading 'label'");
    }
  }

  private static Optional<Integer> headed(String name, List<Row> above) {
    return Lists.reverse(above).stream()
        .map(row -> row.heading(name))
        .filter(column -> column >= 0)
        .findFirst();
  }

  /** Returns the column, unless a later one could as well hold the labels. */
  private int onlyLabels(int column, List<Row> rows) {
    for (int later = column + 1; later < rows.get(0).cells().size(); later++) {
      int rival = later;
      if (rows.stream().allMatch(row -> grade(row.cell(rival)).isPresent())) {
        throw new InputException(
            file + " could have its labels in column " + (column + 1) + " or " + (later + 1),
            "head the right one 'label'");
      }
    }
    return column;
  }

  private void add(Row row, String pattern, String other, String label) {
    for (String wording : List.of(pattern, other)) {
      if (!Wordings.namesBoth(wording)) {
        throw fault(
            row.line(), "'" + wording + "' is not a pattern", "name X and Y, as in \"X wrote Y\"");
      }
    }
    if (label.isEmpty()) {
      unlabelled++;
      return;
    }
    double grade =
        grade(label)
            .orElseThrow(
                () ->
                    fault(
                        row.line(),
                        "'" + label + "' is not a label",
                        "write yes or no, true or false, 1 or 0, or a grade such as 4.5"));
    pairs.add(new LabelledPair(row.line(), pattern, other, grade));
  }

  private static Optional<Double> grade(String label) {
    String text = plain(label).toLowerCase(Locale.ROOT).replace('\u2212', '-');
    return DECIMAL.matcher(text).matches()
        ? Optional.of(Double.valueOf(text.replace(',', '.')))
        : Optional.ofNullable(ANSWERS.get(text));
  }

  /** Japanese keyboards give full-width letters and digits. */
  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC);
  }
}
