package org.relmine.core.input;

import java.text.Normalizer;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** The names of the fields or columns that make a document of a JSON, Avro or CSV record. */
record Fields(String text, String id, String date) {
  /** Ends the reason of every record that was set aside for lack of text. */
  static final String HINT = " (see parse.text-field)";

  static Fields of(Setting.Source settings) {
    return new Fields(
        ParseSettings.TEXT_FIELD.from(settings),
        ParseSettings.ID_FIELD.from(settings),
        ParseSettings.DATE_FIELD.from(settings));
  }

  static boolean isNamed(String written, String name) {
    return Normalizer.normalize(written.strip(), Normalizer.Form.NFC).equalsIgnoreCase(name);
  }

  /** The document, or a rejection with the excerpt. Nested records are maps. */
  SpecificRecord read(Map<?, ?> record, String file, long number, String excerpt) {
    String body = asText(find(record, text));
    if (body == null) {
      return Lines.reject(file, number, "no \"" + text + "\" field with a string" + HINT, excerpt);
    }
    if (body.length() > Limits.RECORD_SIZE) {
      return Lines.reject(file, number, Limits.TOO_LONG, body);
    }
    String name = asValue(find(record, id));
    return new Document(
        name == null ? file + ":" + number : name, body, asValue(find(record, date)), null);
  }

  /** A name in any letter case, or a path of names with dots between them. */
  private static @Nullable Object find(Map<?, ?> record, String name) {
    if (record.containsKey(name)) {
      return record.get(name);
    }
    for (Map.Entry<?, ?> field : record.entrySet()) {
      if (isNamed(field.getKey().toString(), name)) {
        return field.getValue();
      }
    }
    int dot = name.indexOf('.');
    return dot > 0 && find(record, name.substring(0, dot)) instanceof Map<?, ?> inner
        ? find(inner, name.substring(dot + 1))
        : null;
  }

  /** A list of strings is a list of paragraphs. */
  private static @Nullable String asText(@Nullable Object value) {
    if (value instanceof Collection<?> parts
        && parts.stream().allMatch(CharSequence.class::isInstance)) {
      return parts.stream().map(Object::toString).collect(Collectors.joining("\n\n"));
    }
    return value instanceof CharSequence ? value.toString() : null;
  }

  private static @Nullable String asValue(@Nullable Object value) {
    if (value instanceof CharSequence
        || value instanceof Number
        || value instanceof TemporalAccessor) {
      String written = value.toString().strip();
      return written.isEmpty() ? null : written;
    }
    return null;
  }
}
