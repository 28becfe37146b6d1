package org.relmine.core.parse.japanese;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the output of {@code knp -tab} and the Kyoto University corpora in that format. */
public final class KnpReader extends BunsetsuReader {
  private static final int COLUMNS = 11;
  private static final Pattern UNIT = Pattern.compile("[*+] (?:\\d+ )?(-?\\d{1,9})([DPAI])(?: |$)");

  /** A document's id, then the numbers of the sentence and perhaps of an aside. */
  private static final Pattern SENTENCE_ID =
      Pattern.compile("S-ID:(\\S+?)(?:-\\d{1,3}){1,2}(?: |$)");

  private static final Pattern ENTITY = Pattern.compile("<NE:([A-Z]+):([^>]+)>");

  /** The entities that end in the base phrase being read. */
  private final List<MatchResult> openEntities = new ArrayList<>();

  public KnpReader(BufferedReader in) {
    super(in, "KNP");
  }

  /** The document that a sentence's header line names. */
  public static Optional<String> document(String header) {
    return SENTENCE_ID.matcher(header).results().findFirst().map(id -> id.group(1));
  }

  @Override
  void add(String line, BlockBuilder block) {
    Matcher unit = UNIT.matcher(line);
    if (block.bunsetsuCount() == 0) {
      openEntities.clear();
    }
    if (unit.lookingAt()) {
      finish(block);
      if (line.startsWith("*")) {
        block.openBunsetsu(Integer.parseInt(unit.group(1)), unit.group(2).charAt(0));
      } else {
        ENTITY.matcher(line).results().forEach(openEntities::add);
      }
    } else if (block.bunsetsuCount() > 0) {
      addWord(line, block);
    } else if (line.startsWith("#")) {
      block.document = document(line).or(() -> block.document);
      block.aside |= line.contains(" 括弧始:");
    } else {
      throw badLine("comes before any bunsetsu line such as '* 2D'", "give the output of knp -tab");
    }
  }

  private void addWord(String line, BlockBuilder block) {
    if (line.startsWith("\\␣ ") || (line.startsWith("\\ ") && line.contains(" 空白 "))) {
      block.text.append(' ');
      return;
    }
    List<String> columns = Splitter.on(' ').limit(COLUMNS + 1).splitToList(line);
    if (columns.size() < COLUMNS) {
      throw badLine(
          "has " + columns.size() + " columns",
          "give a word's eleven or more, separated by spaces");
    }
    block.addWord(
        columns.get(0),
        columns.get(2),
        List.of(columns.get(3), columns.get(5), columns.get(7), columns.get(9)));
  }

  /** Places the open entities. One whose words are not in the text so far has no place. */
  @Override
  void finish(BlockBuilder block) {
    for (MatchResult entity : openEntities) {
      int start = block.text.lastIndexOf(entity.group(2));
      if (start >= 0) {
        block.entities.add(
            new BunsetsuBlock.Entity(entity.group(1), start, start + entity.group(2).length()));
      }
    }
    openEntities.clear();
  }
}
