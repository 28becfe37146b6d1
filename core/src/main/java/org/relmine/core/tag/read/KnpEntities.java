package org.relmine.core.tag.read;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledText;
import org.relmine.core.InputException;
import org.relmine.core.parse.japanese.BunsetsuBlock;
import org.relmine.core.parse.japanese.KnpReader;
import org.relmine.core.text.StoredParses;

/** Reads the named entities of a KNP file, and keeps its analysis. */
final class KnpEntities {
  /** The IREX class of what the annotators could not decide. */
  private static final String UNDECIDED = "OPTIONAL";

  private static final Pattern BUNSETSU = Pattern.compile("\\* (?:\\d+ )?-?\\d+[DPAI]\\b");
  private static final Pattern ENTITY = Pattern.compile("<NE:[A-Z]+:[^>]+>");

  private KnpEntities() {}

  static boolean fits(List<String> lines) {
    return lines.stream().limit(20).anyMatch(line -> BUNSETSU.matcher(line).lookingAt());
  }

  static void read(String file, List<String> lines, Findings findings) throws IOException {
    KnpReader reader =
        new KnpReader(new BufferedReader(new StringReader(String.join("\n", lines))));
    List<BunsetsuBlock> document = new ArrayList<>();
    while (true) {
      BunsetsuBlock block;
      try {
        block = reader.next();
      } catch (InputException bad) {
        int line = Math.toIntExact(reader.faultyLine());
        findings.fault(line, String.valueOf(bad.getMessage()), lines.get(line - 1));
        continue;
      }
      if (!document.isEmpty()
          && (block == null
              || block.document().isEmpty()
              || !block.document().equals(document.get(0).document()))) {
        findings.document(join(file, document), "");
        document.clear();
      }
      if (block == null) {
        return;
      }
      reportUnplaced(block, lines, findings);
      document.add(block);
    }
  }

  private static void reportUnplaced(BunsetsuBlock block, List<String> lines, Findings findings) {
    String text = block.sentence().text();
    Set<String> placed = new HashSet<>();
    block
        .entities()
        .forEach(
            e -> placed.add("<NE:" + e.type() + ":" + text.substring(e.start(), e.end()) + ">"));
    for (int i = (int) block.line() - 1; !lines.get(i).strip().equals("EOS"); i++) {
      Matcher entity = ENTITY.matcher(lines.get(i));
      while (lines.get(i).startsWith("+ ") && entity.find()) {
        if (!placed.contains(entity.group())) {
          findings.fault(i + 1L, entity.group() + " misses its text", lines.get(i));
        }
      }
    }
  }

  private static LabelledText join(String file, List<BunsetsuBlock> blocks) {
    StringBuilder text = new StringBuilder();
    List<Label> labels = new ArrayList<>();
    for (BunsetsuBlock block : blocks) {
      for (BunsetsuBlock.Entity entity : block.entities()) {
        if (!entity.type().equals(UNDECIDED)) {
          labels.add(
              new Label(
                  entity.type(), text.length() + entity.start(), text.length() + entity.end()));
        }
      }
      text.append(block.sentence().text()).append('\n');
    }
    String id = blocks.get(0).document().orElse(file + ":" + blocks.get(0).line());
    LabelledText joined = Findings.text(id, text.toString(), true, labels);
    joined.setParse(StoredParses.pack(id, blocks.stream().map(BunsetsuBlock::sentence).toList()));
    return joined;
  }
}
