package org.relmine.core.input;

import java.io.IOException;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** Opens the reader of each format that is made of lines. */
public final class LineFormats {
  private LineFormats() {}

  public static RecordSource open(Format format, Lines lines, Setting.Source settings)
      throws IOException {
    return switch (format) {
      case TEXT -> new PlainTextReader(lines);
      case JSONL -> new JsonLinesReader(lines, Fields.of(settings));
      case CSV -> new TableReader(lines, Fields.of(settings));
      case WET -> new WetReader(lines);
      case CONLLU, CABOCHA, KNP ->
          new TreeReader(
              lines, format, ParseSettings.LANGUAGE.from(settings), TreeBlocks.DOCUMENT_BYTES);
      case DETECT, AVRO, SEQUENCE -> throw new IllegalArgumentException(format + " has no lines");
    };
  }
}
