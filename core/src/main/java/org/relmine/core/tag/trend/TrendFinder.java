package org.relmine.core.tag.trend;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.relmine.avro.TaggedDocument;
import org.relmine.avro.TaggedSpan;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendKey;
import org.relmine.avro.TrendQuote;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Effects;
import org.relmine.core.text.StoredParses;

/** Finds the places on a trend map that a document belongs to. */
public final class TrendFinder {
  private record Mention(Terms.Term term, int sentence, TrendQuote quote) {}

  private final Terms terms;
  private final String rowTag;
  private final String columnTag;
  private final int window;

  public TrendFinder(Terms terms, Setting.Source settings) {
    this.terms = terms;
    rowTag = TaggerSettings.ROWS.from(settings);
    columnTag = TaggerSettings.COLUMNS.from(settings);
    window = TaggerSettings.WINDOW.from(settings);
  }

  /** Each cell with its closest pair of mentions, and the headings of those cells. */
  public Map<TrendKey, TrendEvidence> find(TaggedDocument document) throws IOException {
    List<Sentence> sentences = StoredParses.unpack(document.getParse());
    List<Mention> rows = mentions(document, sentences, rowTag);
    List<Mention> columns = mentions(document, sentences, columnTag);
    Map<Integer, List<Mention>> bySentence =
        rows.stream().collect(Collectors.groupingBy(Mention::sentence));
    String id = document.getParse().getId();
    String date = Objects.requireNonNullElse(document.getParse().getDate(), "");
    Map<TrendKey, TrendEvidence> found = new LinkedHashMap<>();
    // Offsets 0, -1, 1, -2 and so on.
    for (int offset = 0;
        offset <= window && -offset <= window;
        offset = offset < 0 ? -offset : -offset - 1) {
      for (Mention column : columns) {
        for (Mention row : bySentence.getOrDefault(column.sentence() + offset, List.of())) {
          found.putIfAbsent(
              new TrendKey(row.term().key(), column.term().key()),
              new TrendEvidence(id, date, List.of(row.quote(), column.quote())));
          found.putIfAbsent(new TrendKey(row.term().key(), ""), heading(id, date, row));
          found.putIfAbsent(new TrendKey("", column.term().key()), heading(id, date, column));
        }
      }
    }
    return found;
  }

  private static TrendEvidence heading(String id, String date, Mention mention) {
    String wording = mention.term().wording();
    return new TrendEvidence(id, date, List.of(new TrendQuote(wording, 0, wording.length())));
  }

  private List<Mention> mentions(TaggedDocument document, List<Sentence> sentences, String tag) {
    List<Mention> mentions = new ArrayList<>();
    List<TaggedSpan> spans = new ArrayList<>(document.getSpans());
    for (int i = 0; i < spans.size(); i++) {
      TaggedSpan span = spans.get(i);
      if (Effects.is(span, tag)) {
        Sentence sentence = sentences.get(span.getSentence());
        List<TaggedSpan> parts =
            spans.subList(i + 1, spans.size()).stream()
                .takeWhile(
                    s -> s.getSentence() == span.getSentence() && s.getStart() < span.getEnd())
                .toList();
        Terms.Term term =
            Effects.is(span, Effects.EFFECT)
                ? terms.ofEffect(sentence, span, parts)
                : terms.of(sentence, span);
        if (!term.key().isEmpty()) {
          TrendQuote quote =
              new TrendQuote(
                  sentence.text(),
                  sentence.starts()[span.getStart()],
                  sentence.ends()[span.getEnd() - 1]);
          mentions.add(new Mention(term, span.getSentence(), quote));
        }
      }
    }
    return mentions;
  }
}
