package org.relmine.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.relmine.avro.Document;

/** The kinds of input file. */
public enum Format {
  /** Whichever of the others each file's name or start shows. */
  DETECT,
  TEXT,
  JSONL,
  CSV,
  WET,
  AVRO,
  SEQUENCE,
  CONLLU,
  CABOCHA,
  KNP;

  /** How much of a file's start {@link #of} looks at. */
  public static final int HEAD_BYTES = 8 << 10;

  private static final Pattern JSON_START = Pattern.compile("\\{\\s*\"");
  private static final Pattern CONLLU_WORD = Pattern.compile("1(-\\d+)?(\t[^\t]+){9}");
  private static final Pattern BUNSETSU = Pattern.compile("\\* (0 )?-?\\d+[DPAI]( |$)");

  /** Whether the files hold dependency trees. */
  public boolean isParsed() {
    return this == CONLLU || this == CABOCHA || this == KNP;
  }

  /** A document's texts, in the unit that is set aside when it is bad. */
  public Stream<String> records(Document document) {
    String text = document.getText();
    return this == TEXT || isParsed()
        ? text.lines().filter(line -> !line.isBlank())
        : Stream.of(text);
  }

  /** A file's last extension, in lower case. */
  public static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** By the extension of the uncompressed file, or else by how the file starts. */
  public static Format of(String extension, byte[] head) {
    return switch (extension) {
      case "jsonl", "ndjson", "json" -> JSONL;
      case "csv", "tsv" -> CSV;
      case "wet" -> WET;
      case "avro" -> AVRO;
      case "seq" -> SEQUENCE;
      case "conllu" -> CONLLU;
      case "cabocha" -> CABOCHA;
      case "knp" -> KNP;
      default -> startingWith(new String(head, UTF_8).replace("\uFEFF", "").stripLeading());
    };
  }

  private static Format startingWith(String head) {
    if (head.startsWith("Obj\u0001")) {
      return AVRO;
    }
    if (head.startsWith("SEQ\u0006")) {
      return SEQUENCE;
    }
    if (head.startsWith(WetReader.RECORD_START)) {
      return WET;
    }
    if (JSON_START.matcher(head).lookingAt()) {
      return JSONL;
    }
    List<String> lines =
        head.lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#") && !line.equals("EOS"))
            .limit(2)
            .toList();
    if (!lines.isEmpty() && CONLLU_WORD.matcher(lines.get(0)).lookingAt()) {
      return CONLLU;
    }
    if (lines.size() == 2 && BUNSETSU.matcher(lines.get(0)).lookingAt()) {
      return lines.get(1).contains("\t") ? CABOCHA : KNP;
    }
    return TEXT;
  }
}
