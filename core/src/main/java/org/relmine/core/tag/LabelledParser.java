package org.relmine.core.tag;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.LabelledText;
import org.relmine.avro.ParsedDocument;
import org.relmine.core.parse.Parser;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.Analysis;
import org.relmine.core.text.Paragraphs;
import org.relmine.core.text.StoredParses;

/** Parses labelled text without dropping a sentence, and carries its labels over. One thread. */
public final class LabelledParser {
  private final Parser parser;
  private final Analysis analysis;

  public LabelledParser(Setting.Source settings) {
    parser = TaggerSettings.LANGUAGE.from(settings).newParser();
    analysis = TaggerSettings.ANALYSIS.from(settings);
  }

  /** One document, or two if the built-in parser's reading is wanted beside a given one. */
  public List<LabelledDocument> parse(LabelledText text) {
    List<LabelledDocument> readings = new ArrayList<>();
    if (text.getParse() != null && analysis != Analysis.OWN) {
      readings.add(reading(text, text.getParse(), false, UnaryOperator.identity()));
    }
    if (readings.isEmpty() || analysis == Analysis.BOTH) {
      List<String> sentences =
          text.getPresplit()
              ? text.getText().lines().flatMap(line -> Paragraphs.of(line).stream()).toList()
              : Paragraphs.of(text.getText()).stream()
                  .flatMap(p -> parser.split(p).stream())
                  .toList();
      ParsedDocument parse =
          StoredParses.pack(text.getId(), sentences.stream().map(parser::parse).toList());
      readings.add(
          reading(
              text, parse, !readings.isEmpty(), piece -> String.join("", Paragraphs.of(piece))));
    }
    return readings;
  }

  /** The parse is of the cleaned text, so each piece between two offsets is measured when clean. */
  private static LabelledDocument reading(
      LabelledText text, ParsedDocument parse, boolean second, UnaryOperator<String> cleaner) {
    IntSortedSet offsets = new IntAVLTreeSet();
    text.getLabels().forEach(label -> offsets.addAll(IntList.of(label.getStart(), label.getEnd())));
    Int2IntMap moved = new Int2IntOpenHashMap();
    int done = 0;
    for (int offset : offsets) {
      String piece = cleaner.apply(text.getText().substring(done, offset));
      moved.put(offset, moved.get(done) + Positions.width(piece));
      done = offset;
    }
    List<Label> labels =
        text.getLabels().stream()
            .map(l -> new Label(l.getTag(), moved.get(l.getStart()), moved.get(l.getEnd())))
            .toList();
    return new LabelledDocument(
        text.getNumber(),
        text.getSource(),
        parse.equals(text.getParse()) && !second,
        second,
        parse,
        labels);
  }
}
