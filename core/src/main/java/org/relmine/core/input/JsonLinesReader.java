package org.relmine.core.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.core.input.Lines.Line;

/** Reads one JSON object a line. */
record JsonLinesReader(Lines lines, Fields fields) implements RecordSource {
  static final String NO_OBJECT = "not one JSON object on one line";
  private static final ObjectReader JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(Limits.JSON_DEPTH).build())
                  .build())
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          // Python writes NaN for a missing number.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build()
          .readerFor(Object.class);

  @Override
  public @Nullable SpecificRecord next() throws IOException {
    Line line = lines.nextFilled();
    if (line == null) {
      return null;
    }
    if (line.fault().isPresent()) {
      return lines.reject(line, line.fault().get());
    }
    try {
      return JSON.<Object>readValue(line.text()) instanceof Map<?, ?> record
          ? fields.read(record, lines.file(), line.number(), line.text())
          : lines.reject(line, NO_OBJECT);
    } catch (StreamConstraintsException e) {
      return lines.reject(
          line, "nested deeper than " + Limits.JSON_DEPTH + ", or with a huge name or number");
    } catch (JsonProcessingException e) {
      return lines.reject(line, NO_OBJECT);
    }
  }
}
