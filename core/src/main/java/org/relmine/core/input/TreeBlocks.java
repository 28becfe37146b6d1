package org.relmine.core.input;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.relmine.core.input.Lines.Line;
import org.relmine.core.parse.japanese.KnpReader;
import org.relmine.core.text.Digests;

/**
 * Cuts a slice of a parsed file into the lines of each sentence, and groups those into documents.
 *
 * <p>A document starts where the file names one. Where it names none, and from {@link
 * #DOCUMENT_BYTES} past a name, one starts at each sentence whose digest is a multiple of {@link
 * #UNNAMED_SENTENCES}. A task can tell both from a bounded look back. It reads the documents that
 * start in its slice to their ends, so any slicing gives the same documents.
 */
final class TreeBlocks {
  static final long DOCUMENT_BYTES = 32 << 20;

  private static final int UNNAMED_SENTENCES = 128;
  private static final int FIRST_LOOK_BACK = 16 << 10;
  private static final Pattern NEW_DOCUMENT =
      Pattern.compile("(?is)#\\s*newdoc(?:[\\s_]+id\\s*=(.*)|\\s*)");

  /**
   * The lines of a sentence.
   *
   * @param oversized whether lines past {@link Limits#TREE_SIZE} were left out
   * @param startsDocument the id of the document that starts here
   */
  record Block(List<Line> lines, boolean oversized, Optional<String> startsDocument) {
    Line first() {
      return lines.get(0);
    }
  }

  private final Lines lines;
  private final Format format;
  private final long documentBytes;
  private Optional<String> lastName = Optional.empty();
  private long namedUntil;
  private boolean atFileStart;
  private @Nullable Block ahead;

  TreeBlocks(Lines lines, Format format, long documentBytes) throws IOException {
    this.lines = lines;
    this.format = format;
    this.documentBytes = documentBytes;
    long back = FIRST_LOOK_BACK;
    while (!catchUpFrom(Math.max(0, lines.slice().start() - back))) {
      back = back < documentBytes ? Math.min(back * 16, documentBytes * 9 / 8) : back * 2;
    }
    while (ahead != null && ahead.startsDocument().isEmpty() && isBeforeEnd(ahead)) {
      ahead = read();
    }
    ahead = ahead != null && isBeforeEnd(ahead) ? ahead : null;
  }

  /** The next sentence of this slice's documents. */
  @Nullable Block next() throws IOException {
    Block block = ahead;
    if (block == null || (block.startsDocument().isPresent() && !isBeforeEnd(block))) {
      return null;
    }
    ahead = read();
    return block;
  }

  private boolean isBeforeEnd(Block block) {
    return block.first().start() < lines.slice().end();
  }

  /**
   * Reads up to the slice's first sentence, and tells whether that shows which document it is in.
   */
  private boolean catchUpFrom(long offset) throws IOException {
    long start = lines.slice().start();
    boolean known = offset == 0;
    atFileStart = offset == 0;
    lastName = Optional.empty();
    if (start > 0) {
      lines.seek(offset);
    }
    if (offset > 0) {
      // The first line and sentence may be partial, and the second may only repeat a name.
      lines.next();
      read();
      Block second = read();
      known = second != null && second.first().start() < start - documentBytes;
    }
    namedUntil = 0;
    for (ahead = read(); ahead != null && ahead.first().start() < start; ahead = read()) {
      known |= namedUntil > 0;
    }
    return known;
  }

  private @Nullable Block read() throws IOException {
    List<Line> block = new ArrayList<>();
    long size = 0;
    for (Line line = lines.nextFilled(); line != null; line = lines.next()) {
      if (format == Format.CONLLU && line.isBlank()) {
        break;
      }
      if (size <= Limits.TREE_SIZE) {
        block.add(line);
      }
      size += line.text().length() + 1;
      if (format != Format.CONLLU && line.text().strip().equals("EOS")) {
        break;
      }
    }
    return block.isEmpty() ? null : new Block(block, size > Limits.TREE_SIZE, documentAt(block));
  }

  private Optional<String> documentAt(List<Line> block) {
    Optional<String> name = nameIn(block);
    boolean named = name.isPresent() && (format == Format.CONLLU || !name.equals(lastName));
    boolean first = atFileStart;
    long start = block.get(0).start();
    lastName = name;
    atFileStart = false;
    if (named) {
      namedUntil = start + documentBytes;
      return name;
    }
    return first || (start >= namedUntil && digest(block) % UNNAMED_SENTENCES == 0)
        ? Optional.of(name.orElse(lines.file()))
        : Optional.empty();
  }

  private Optional<String> nameIn(List<Line> block) {
    for (int i = 0; i < block.size() && block.get(i).text().startsWith("#"); i++) {
      String comment = block.get(i).text();
      Matcher newDocument = NEW_DOCUMENT.matcher(comment);
      if (format == Format.CONLLU && newDocument.matches()) {
        String id = newDocument.group(1);
        return Optional.of(id == null || id.isBlank() ? lines.file() : id.strip());
      }
      Optional<String> name = format == Format.KNP ? KnpReader.document(comment) : Optional.empty();
      if (name.isPresent()) {
        return name;
      }
    }
    return Optional.empty();
  }

  /** Of a sentence's first and middle lines: the first alone can be the same in most sentences. */
  private static long digest(List<Line> block) {
    String lines = block.get(0).text() + block.get(block.size() / 2).text();
    return Digests.of(Normalizer.normalize(lines, Normalizer.Form.NFC));
  }
}
