package org.relmine.core.input;

import com.google.common.primitives.Longs;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.input.Lines.Line;

/** Reads Common Crawl's extracted text: the conversion records of a WARC file. */
record WetReader(Lines lines) implements RecordSource {
  static final String RECORD_START = "WARC/1.";

  private static final int MAX_HEADERS = 100;
  private static final Set<String> BOOKKEEPING = Set.of("warcinfo", "request", "metadata");

  @Override
  public @Nullable SpecificRecord next() throws IOException {
    for (Line first = lines.nextFilled(); first != null; first = lines.nextFilled()) {
      Map<String, String> headers = first.text().startsWith(RECORD_START) ? headers() : Map.of();
      Long length = Longs.tryParse(headers.getOrDefault("content-length", ""));
      String type = headers.getOrDefault("warc-type", "").toLowerCase(Locale.ROOT);
      StringBuilder text = new StringBuilder();
      RejectedRecord fault = readBody(first, length == null ? 0 : length, text);
      if (length == null) {
        return lines.reject(first, first.fault().orElse("no WARC record with a Content-Length"));
      }
      if (type.equals("conversion")) {
        String id = headers.getOrDefault("warc-target-uri", lines.file() + ":" + first.number());
        return fault != null
            ? fault
            : new Document(id, text.toString(), headers.get("warc-date"), null);
      }
      if (!BOOKKEEPING.contains(type)) {
        return lines.reject(first, "a WARC " + type + " record, not the extracted text of WET");
      }
    }
    return null;
  }

  private Map<String, String> headers() throws IOException {
    Map<String, String> headers = new HashMap<>();
    for (Line line = lines.next(); line != null && !line.isBlank(); line = lines.next()) {
      int colon = line.text().indexOf(':');
      if (colon > 0 && headers.size() < MAX_HEADERS) {
        headers.put(
            line.text().substring(0, colon).toLowerCase(Locale.ROOT),
            line.text().substring(colon + 1).strip());
      }
    }
    return headers;
  }

  /** Reads up to the next record, which cannot start within the stated length. */
  private @Nullable RejectedRecord readBody(Line first, long length, StringBuilder text)
      throws IOException {
    RejectedRecord fault = null;
    long read = 0;
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (read >= length && line.text().startsWith(RECORD_START)) {
        lines.putBack(line);
        break;
      }
      read += line.end() - line.start();
      if (fault == null && (line.fault().isPresent() || read > Limits.RECORD_SIZE)) {
        fault = lines.reject(line, line.fault().orElse(Limits.TOO_LONG));
      } else if (fault == null && !line.isBlank()) {
        // Each line was a block of the page, so no line carries on the one before.
        text.append(line.text()).append("\n\n");
      }
    }
    return read < length ? lines.reject(first, "a WARC record that is cut short") : fault;
  }
}
