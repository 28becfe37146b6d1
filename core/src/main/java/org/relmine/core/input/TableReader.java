package org.relmine.core.input;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.core.input.Lines.Line;

/**
 * Reads CSV and TSV. The header is the first row that names the text column, and it shows the
 * separator. Each row is parsed by itself, so that a stray quote costs that row at most.
 */
final class TableReader implements RecordSource {
  private static final int HEADER_ROWS = 20;
  private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|');
  private static final CharMatcher QUOTE = CharMatcher.is('"');

  private final Lines lines;
  private final Fields fields;
  private List<String> header = List.of();
  private char separator;
  private boolean ended;

  TableReader(Lines lines, Fields fields) {
    this.lines = lines;
    this.fields = fields;
  }

  @Override
  public @Nullable SpecificRecord next() throws IOException {
    if (header.isEmpty()) {
      SpecificRecord refusal = ended ? null : findHeader();
      if (header.isEmpty()) {
        ended = true;
        return refusal;
      }
    }
    for (Line line = lines.nextFilled(); line != null; line = lines.nextFilled()) {
      SpecificRecord record = readRow(line);
      if (record != null) {
        return record;
      }
    }
    return null;
  }

  /** Gives the reason if the file has rows but no header. */
  private @Nullable SpecificRecord findHeader() throws IOException {
    Line blamed = null;
    for (int row = 0; row < HEADER_ROWS && header.isEmpty(); row++) {
      Line line = lines.nextFilled();
      if (line == null) {
        break;
      }
      if (blamed == null || (blamed.fault().isEmpty() && line.fault().isPresent())) {
        blamed = line;
      }
      // With one column every separator fits, and the tab is the least likely to be in the text.
      for (char candidate : SEPARATORS) {
        List<String> cells = cells(line.text(), candidate).orElse(List.of());
        if (cells.size() > header.size()
            && cells.stream().anyMatch(cell -> Fields.isNamed(cell, fields.text()))) {
          header = cells;
          separator = candidate;
        }
      }
    }
    String missing = "no header with a \"" + fields.text() + "\" column" + Fields.HINT;
    return blamed == null ? null : lines.reject(blamed, blamed.fault().orElse(missing));
  }

  /** Gives nothing for an empty row or a repeat of the header. */
  private @Nullable SpecificRecord readRow(Line first) throws IOException {
    List<Line> row = withQuotedLines(first);
    Optional<List<String>> parsed =
        cells(row.stream().map(Line::text).collect(Collectors.joining("\n")), separator);
    if (parsed.isEmpty()) {
      Lists.reverse(row.subList(1, row.size())).forEach(lines::putBack);
      row = List.of(first);
    }
    for (Line line : row) {
      if (line.fault().isPresent()) {
        return lines.reject(line, line.fault().get());
      }
    }
    // TSV is often written with no quoting at all.
    if (parsed.isEmpty() && separator != '\t' && hasOddQuotes(first)) {
      return lines.reject(first, "a quoted cell that is not closed");
    }
    List<String> cells = parsed.orElseGet(() -> Splitter.on(separator).splitToList(first.text()));
    if (cells.equals(header) || cells.stream().allMatch(String::isBlank)) {
      return null;
    }
    if (!cells.stream().skip(header.size()).allMatch(String::isBlank)) {
      return lines.reject(first, cells.size() + " cells under a header of " + header.size());
    }
    Map<String, String> record = new LinkedHashMap<>();
    for (int column = 0; column < Math.min(cells.size(), header.size()); column++) {
      record.putIfAbsent(header.get(column), cells.get(column));
    }
    return fields.read(record, lines.file(), first.number(), first.text());
  }

  /** The line and, if it leaves a quoted cell open, those up to the one that closes it. */
  private List<Line> withQuotedLines(Line first) throws IOException {
    List<Line> row = new ArrayList<>(List.of(first));
    boolean open = hasOddQuotes(first) && cells(first.text(), separator).isEmpty();
    for (long end = first.end(); open && end - first.start() <= Limits.RECORD_SIZE; ) {
      Line line = lines.next();
      if (line == null) {
        break;
      }
      row.add(line);
      open = !hasOddQuotes(line);
      end = line.end();
    }
    return row;
  }

  private static boolean hasOddQuotes(Line line) {
    return QUOTE.countIn(line.text()) % 2 == 1;
  }

  /** Nothing, unless the text is one well-quoted row. */
  private static Optional<List<String>> cells(String text, char separator) throws IOException {
    if (text.indexOf('"') < 0) {
      return Optional.of(Splitter.on(separator).splitToList(text));
    }
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      List<CSVRecord> rows = parser.stream().limit(2).toList();
      return rows.size() == 1 ? Optional.of(rows.get(0).toList()) : Optional.empty();
    } catch (UncheckedIOException malformed) {
      return Optional.empty();
    }
  }
}
