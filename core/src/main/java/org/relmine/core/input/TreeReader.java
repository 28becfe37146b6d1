package org.relmine.core.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.InputException;
import org.relmine.core.input.Lines.Line;
import org.relmine.core.input.TreeBlocks.Block;
import org.relmine.core.parse.ConlluBlock;
import org.relmine.core.parse.ConlluReader;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.BunsetsuBlock;
import org.relmine.core.parse.japanese.CabochaReader;
import org.relmine.core.parse.japanese.KnpReader;
import org.relmine.core.text.StoredParses;

/** Reads CoNLL-U, CaboCha or KNP into documents with trees. A bad sentence is set aside alone. */
final class TreeReader implements RecordSource {
  /** A longer document is handed on in pieces with one id. */
  private static final int PIECE_TOKENS = 1 << 16;

  /** How the readers of all three formats word a fault. */
  private static final Pattern BAD_LINE = Pattern.compile("(?s)(\\S+) line (\\d+) (.*); (.*)");

  private final Lines lines;
  private final Format format;
  private final Language language;
  private final TreeBlocks blocks;
  private final List<Sentence> piece = new ArrayList<>();
  private String id = "";
  private int tokens;
  private @Nullable Block held;

  TreeReader(Lines lines, Format format, Language language, long documentBytes) throws IOException {
    this.lines = lines;
    this.format = format;
    this.language = language;
    blocks = new TreeBlocks(lines, format, documentBytes);
    held = blocks.next();
  }

  @Override
  public @Nullable SpecificRecord next() throws IOException {
    for (Block block = held; block != null; block = held) {
      if (!piece.isEmpty() && (block.startsDocument().isPresent() || tokens >= PIECE_TOKENS)) {
        break;
      }
      id = block.startsDocument().orElse(id);
      held = blocks.next();
      RejectedRecord fault = add(block);
      if (fault != null) {
        return fault;
      }
    }
    if (piece.isEmpty()) {
      return null;
    }
    String text = piece.stream().map(Sentence::text).collect(Collectors.joining("\n\n"));
    Document document = new Document(id, text, null, StoredParses.pack(id, piece));
    piece.clear();
    tokens = 0;
    return document;
  }

  private @Nullable RejectedRecord add(Block block) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Line line : block.lines()) {
      if (line.fault().isPresent()) {
        return lines.reject(line, line.fault().get());
      }
      text.append(line.text()).append('\n');
    }
    if (block.oversized()) {
      return lines.reject(block.first(), "a sentence of over " + (Limits.TREE_SIZE >> 20) + " MB");
    }
    try {
      Sentence sentence = parse(Normalizer.normalize(text, Normalizer.Form.NFC));
      if (sentence != null) {
        piece.add(sentence);
        tokens += sentence.size();
      }
      return null;
    } catch (InputException e) {
      Matcher fault = BAD_LINE.matcher(String.valueOf(e.getMessage()));
      if (!fault.matches()) {
        throw e;
      }
      return lines.reject(
          block.lines().get(Integer.parseInt(fault.group(2)) - 1),
          fault.replaceFirst("a $1 line that $3 ($4)"));
    }
  }

  private @Nullable Sentence parse(String text) throws IOException {
    BufferedReader in = new BufferedReader(new StringReader(text), text.length());
    if (format == Format.CONLLU) {
      ConlluBlock block = new ConlluReader(in).next();
      return block == null || block.isEmpty() ? null : block.completedFor(language);
    }
    BunsetsuBlock block = (format == Format.KNP ? new KnpReader(in) : new CabochaReader(in)).next();
    return block == null ? null : block.sentence();
  }
}
