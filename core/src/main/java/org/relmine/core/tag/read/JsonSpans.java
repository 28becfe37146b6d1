package org.relmine.core.tag.read;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.relmine.avro.Label;

/** Reads JSON Lines, or one JSON array, of records with text or tokens and their spans. */
final class JsonSpans {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String[] SPANS = {
    "spans", "entities", "ents", "labels", "label", "annotations", "ner", "ner_tags", "tags"
  };

  private final JsonNode record;
  private final long line;
  private final Findings findings;

  private JsonSpans(JsonNode record, long line, Findings findings) {
    this.record = record;
    this.line = line;
    this.findings = findings;
  }

  static boolean fits(List<String> lines) {
    String start = lines.stream().limit(20).map(String::strip).collect(Collectors.joining());
    return start.startsWith("[{")
        || lines.stream().limit(20).anyMatch(line -> line.stripLeading().startsWith("{\""))
        || start.startsWith("{\"");
  }

  static void read(String file, List<String> lines, Findings findings) throws IOException {
    String first = lines.stream().filter(l -> !l.isBlank()).findFirst().orElse("").strip();
    if (first.startsWith("[") || first.equals("{")) {
      read(file, String.join("\n", lines), 0, findings);
    } else {
      for (int i = 0; i < lines.size(); i++) {
        read(file, lines.get(i), i, findings);
      }
    }
  }

  private static void read(String file, String json, int linesBefore, Findings findings)
      throws IOException {
    try (JsonParser in = JSON.createParser(json)) {
      for (JsonToken token = in.nextToken(); token != null; token = in.nextToken()) {
        if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
          long line = linesBefore + (long) in.currentTokenLocation().getLineNr();
          new JsonSpans(JSON.readTree(in), line, findings).read(file + ":" + line);
        }
      }
    } catch (JacksonException e) {
      int within = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      findings.fault(
          linesBefore + (long) within,
          "it is not valid JSON",
          json.lines().skip(within - 1L).findFirst().orElse(""));
    }
  }

  private void read(String place) {
    String id = field(record, "id", "doc_key", "doc_id").asText(place);
    String kind = field(record, "kind").asText("");
    JsonNode text = field(record, "text");
    JsonNode tokens = field(record, "sentences", "tokens", "words");
    JsonNode spans = field(record, SPANS);
    if (!spans.isArray() && !spans.isMissingNode()) {
      fault("its spans are not a list", spans);
    } else if (text.isTextual() && !spans.path(0).isTextual()) {
      findings.document(
          Findings.text(id, text.asText(), false, labels(text.asText(), spans)), kind);
    } else if (tokens.isArray()) {
      tokenised(tokens, spans).ifPresent(document -> findings.document(document.build(id), kind));
    } else {
      fault("it has no \"text\" with \"spans\"", record);
    }
  }

  private List<Label> labels(String text, JsonNode spans) {
    List<Label> labels = new ArrayList<>();
    for (JsonNode span : spans) {
      JsonNode quote = field(span, "text", "name");
      Range.of(span)
          .ifPresentOrElse(
              at ->
                  Offsets.label(text, at.tag(), at.start(), at.end(), quote.textValue())
                      .ifPresentOrElse(labels::add, () -> fault(at.miss(), span)),
              () -> fault(Range.MALFORMED, span));
    }
    return labels;
  }

  private Optional<TokenText> tokenised(JsonNode tokens, JsonNode spans) {
    TokenText document = new TokenText();
    if (tokens.path(0).isArray()) {
      // As in SciERC: spans stand by sentence, count the document's tokens, and include their ends.
      tokens.forEach(sentence -> document.addSentence(texts(sentence)));
      spans.forEach(ofSentence -> ofSentence.forEach(span -> label(document, span, 1)));
    } else if (spans.path(0).isValueNode()) {
      List<String> tags = texts(spans);
      if (tags.size() != tokens.size()
          || !tags.stream().allMatch(TokenText.TAG.asMatchPredicate())) {
        fault("it lacks a tag such as O, B-PER or I-PER for each token", spans);
        return Optional.empty();
      }
      document.addSentence(texts(tokens), tags);
    } else {
      document.addSentence(texts(tokens));
      spans.forEach(span -> label(document, span, 0));
    }
    return Optional.of(document);
  }

  private void label(TokenText document, JsonNode span, int pastEnd) {
    Optional<Range> at = Range.of(span);
    if (at.isEmpty()) {
      fault(Range.MALFORMED, span);
    } else if (!document.label(at.get().tag(), at.get().start(), at.get().end() + pastEnd)) {
      fault(at.get().miss(), span);
    }
  }

  private void fault(String reason, JsonNode where) {
    findings.fault(line, reason, where.toString());
  }

  private record Range(String tag, int start, int end) {
    static final String MALFORMED = "a span lacks its start, end or label";

    static Optional<Range> of(JsonNode span) {
      JsonNode pair = span.isArray() ? span : field(span, "span");
      JsonNode start =
          pair.isArray() ? pair.path(0) : field(span, "start", "start_offset", "begin");
      JsonNode end = pair.isArray() ? pair.path(1) : field(span, "end", "end_offset");
      JsonNode tag = span.isArray() ? span.path(2) : field(span, "label", "tag", "type");
      return start.asInt(-1) >= 0 && end.asInt(-1) >= 0 && !tag.asText("").isBlank()
          ? Optional.of(new Range(tag.asText().strip(), start.asInt(), end.asInt()))
          : Optional.empty();
    }

    String miss() {
      return Offsets.miss(tag, start, end);
    }
  }

  private static List<String> texts(JsonNode list) {
    return Streams.stream(list).map(JsonNode::asText).toList();
  }

  /** The first of these fields that has a value, in any letter case. */
  private static JsonNode field(JsonNode object, String... names) {
    for (String name : names) {
      for (Map.Entry<String, JsonNode> field : object.properties()) {
        if (field.getKey().strip().equalsIgnoreCase(name) && !field.getValue().isNull()) {
          return field.getValue();
        }
      }
    }
    return MissingNode.getInstance();
  }
}
