package org.relmine.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.base.CharMatcher;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;

/**
 * Turns the lines of one file into {@link Document}s and {@link RejectedRecord}s. The file is JSON
 * Lines if its name says so or its first line opens an object, and plain text otherwise.
 */
public final class DocumentReader {
  /** Room for a long book on one line. */
  public static final int MAX_LINE_BYTES = 16 << 20;

  /** Plain text is cut at the first blank line past this size, so that tasks can share a file. */
  private static final int PIECE_CHARS = 16 << 10;

  private static final int EXCERPT_BYTES = 200;
  private static final Pattern JSON_NAME =
      Pattern.compile("(?i)\\.(jsonl?|ndjson)(\\.[a-z0-9]{2,4})?$");
  private static final Pattern JSON_START = Pattern.compile("\\s*\\{\\s*\"");
  private static final CharMatcher BOM = CharMatcher.is('\uFEFF');
  private static final ObjectReader JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build()
          .reader();

  private final String file;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final StringBuilder piece = new StringBuilder();
  private @Nullable Boolean json;
  private long lineNumber;

  public DocumentReader(String file) {
    this.file = file;
  }

  /** Takes the next line, without its line break, and gives the records that it completes. */
  public List<SpecificRecord> read(byte[] bytes, int length) {
    lineNumber++;
    if (length > MAX_LINE_BYTES) {
      return reject("longer than " + (MAX_LINE_BYTES >> 20) + " MB", bytes, length);
    }
    String line;
    try {
      line = BOM.trimLeadingFrom(decoder.decode(ByteBuffer.wrap(bytes, 0, length)).toString());
    } catch (CharacterCodingException e) {
      return reject("not UTF-8 text", bytes, length);
    }
    if (line.indexOf('\0') >= 0) {
      return reject("not UTF-8 text, since it holds a NUL byte", bytes, length);
    }
    if (json == null) {
      if (line.isBlank()) {
        return List.of();
      }
      json = JSON_NAME.matcher(file).find() || JSON_START.matcher(line).lookingAt();
    }
    return json ? readJson(line, bytes, length) : readText(line);
  }

  /** The plain text that is still held back. */
  public List<SpecificRecord> finish() {
    String text = piece.toString();
    piece.setLength(0);
    return text.isBlank() ? List.of() : List.of(new Document(file, text, null, null));
  }

  private List<SpecificRecord> readText(String line) {
    piece.append(line).append('\n');
    int sizeToCutAt = PIECE_CHARS * (line.isBlank() ? 1 : line.endsWith(".") ? 4 : 64);
    return piece.length() >= sizeToCutAt ? finish() : List.of();
  }

  private List<SpecificRecord> readJson(String line, byte[] bytes, int length) {
    if (line.isBlank()) {
      return List.of();
    }
    JsonNode object;
    try {
      object = JSON.readTree(line);
    } catch (JsonProcessingException e) {
      return reject("not one JSON object on one line", bytes, length);
    }
    JsonNode text = field(object, "text");
    if (!text.isTextual()) {
      return reject("no \"text\" field with a string", bytes, length);
    }
    JsonNode id = field(object, "id");
    String name = id.isValueNode() && !id.isNull() ? id.asText() : file + ":" + lineNumber;
    return List.of(new Document(name, text.textValue(), field(object, "date").asText(null), null));
  }

  private static JsonNode field(JsonNode object, String name) {
    if (!object.has(name)) {
      for (Map.Entry<String, JsonNode> field : object.properties()) {
        if (field.getKey().equalsIgnoreCase(name)) {
          return field.getValue();
        }
      }
    }
    return object.path(name);
  }

  private List<SpecificRecord> reject(String reason, byte[] bytes, int length) {
    // The text on either side of a lost line must not be read as one sentence.
    if (!piece.isEmpty()) {
      piece.append('\n');
    }
    String excerpt = new String(bytes, 0, Math.min(length, EXCERPT_BYTES), UTF_8);
    return List.of(new RejectedRecord(file, lineNumber, reason, excerpt));
  }
}
