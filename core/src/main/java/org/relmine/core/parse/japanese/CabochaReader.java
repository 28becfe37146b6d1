package org.relmine.core.parse.japanese;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the lattice format of {@code cabocha -f1}, with the words of IPADIC, UniDic or JUMAN, and
 * of {@code ginza -f cabocha}.
 */
public final class CabochaReader extends BunsetsuReader {
  private static final Pattern BUNSETSU =
      Pattern.compile("\\* (\\d{1,9}) (-?\\d{1,9})([A-Z])[A-Z]?(?: |$)");

  /** Part of speech in four fields, and the type and form of conjugation. */
  static final int TAG_FIELDS = 6;

  /** MeCab's JUMAN dictionary has two fields of part of speech, so its lemma comes earlier. */
  private static final int JUMAN_TAG_FIELDS = 4;

  private static final int UNIDIC_BASE_FORM = 10;

  public CabochaReader(BufferedReader in) {
    super(in, "CaboCha");
  }

  @Override
  void add(String line, BlockBuilder block) {
    Matcher bunsetsu = BUNSETSU.matcher(line);
    if (bunsetsu.lookingAt()) {
      if (Integer.parseInt(bunsetsu.group(1)) != block.bunsetsuCount()) {
        throw badLine(
            "has bunsetsu " + bunsetsu.group(1) + " where " + block.bunsetsuCount() + " is due",
            "number them from 0 and end each sentence with EOS");
      }
      block.openBunsetsu(Integer.parseInt(bunsetsu.group(2)), bunsetsu.group(3).charAt(0));
    } else if (line.startsWith("#") && !line.contains("\t")) {
      return;
    } else if (block.bunsetsuCount() == 0) {
      throw badLine(
          "comes before any bunsetsu line such as '* 0 2D'", "give the output of cabocha -f1");
    } else {
      addWord(line, block);
    }
  }

  private void addWord(String line, BlockBuilder block) {
    List<String> columns = Splitter.on('\t').splitToList(line);
    if (columns.size() < 2 || !columns.get(1).contains(",")) {
      throw badLine(
          "is no word", "give its form, a tab and its features with commas, as cabocha -f1 does");
    }
    String form = columns.get(0);
    List<String> fields = Splitter.on(',').splitToList(columns.get(1));
    int tagEnd = Math.min(isJuman(fields) ? JUMAN_TAG_FIELDS : TAG_FIELDS, fields.size());
    int lemma = fields.size() > UNIDIC_BASE_FORM + 1 ? UNIDIC_BASE_FORM : tagEnd;
    // MeCab drops spaces, and never cuts between two Latin letters otherwise.
    if (isLatin(form, 0) && isLatin(block.text, block.text.length() - 1)) {
      block.text.append(' ');
    }
    boolean hasLemma = lemma < fields.size() && !form.contains(",");
    block.addWord(form, hasLemma ? fields.get(lemma) : form, fields.subList(0, tagEnd));
  }

  /** IPADIC has seven fields only for an unknown word, which has no conjugation in the fifth. */
  private static boolean isJuman(List<String> fields) {
    return fields.size() == TAG_FIELDS + 1 && !fields.get(JUMAN_TAG_FIELDS).equals("*");
  }

  private static boolean isLatin(CharSequence text, int at) {
    return at >= 0
        && at < text.length()
        && text.charAt(at) < 0x80
        && Character.isLetter(text.charAt(at));
  }
}
