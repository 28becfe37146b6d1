package org.relmine.core.tag.read;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.relmine.avro.Label;

/**
 * Reads text with tags such as {@code <TECHNOLOGY>} or {@code <ENAMEX TYPE="PERSON">} around its
 * spans, which may nest. Blank lines or DOC elements separate documents.
 */
final class InlineTags {
  private static final Pattern MARKUP =
      Pattern.compile(
          "<(?<close>/?)(?<name>\\p{L}[\\p{L}\\p{N}_.:-]*+)"
              + "(?<attributes>(?:\\s++[\\w:-]++\\s*+=\\s*+(?:\"[^\"<]*+\"|'[^'<]*+'|[\\w-]++))*+)"
              + "\\s*+(?<empty>/?)>|<[?!][^<>]*+>|&(?<escape>lt|gt|amp|quot|apos);");
  private static final Map<String, String> ESCAPES =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");
  private static final Pattern TYPE = Pattern.compile("(?i)\\stype\\s*=\\s*[\"']?([^\"'\\s]+)");
  private static final Pattern DOCUMENT = Pattern.compile("(?i)<doc(?:ument)?[\\s>]");
  private static final Pattern FINISHED = Pattern.compile("(?:[.!?。．！？][\"”」）)]?|</\\w+>)\\s*$");

  /** Elements that give a file its structure. */
  private static final Pattern STRUCTURE =
      Pattern.compile("(?i)docs?|documents?|docno|corpus|root|html|body|text|abstract|p|s|br");

  /** A longer run of lines is taken to hold a document on each. */
  private static final int MAX_DOCUMENT_LINES = 20;

  private record Open(String name, String tag, int start, int line, String markup) {}

  private final String file;
  private final Findings findings;
  private final StringBuilder text = new StringBuilder();
  private final List<Label> labels = new ArrayList<>();
  private final List<Open> open = new ArrayList<>();
  private int firstLine = 1;

  private InlineTags(String file, Findings findings) {
    this.file = file;
    this.findings = findings;
  }

  static void read(String file, List<String> lines, Findings findings) {
    InlineTags reader = new InlineTags(file, findings);
    boolean hasElements = lines.stream().anyMatch(line -> DOCUMENT.matcher(line).find());
    for (int start = 0, end = 0; start < lines.size(); start = ++end) {
      while (end < lines.size() && !lines.get(end).isBlank()) {
        end++;
      }
      for (int i = start; i < end; i++) {
        reader.add(lines.get(i), i + 1);
        if (!hasElements
            && (i + 1 == end
                || (end - start > MAX_DOCUMENT_LINES && FINISHED.matcher(lines.get(i)).find()))) {
          reader.endDocument();
        }
      }
      reader.text.append('\n');
    }
    reader.endDocument();
  }

  private void add(String line, int number) {
    Matcher markup = MARKUP.matcher(line);
    int done = 0;
    while (markup.find()) {
      append(line.substring(done, markup.start()), number);
      done = markup.end();
      String name = markup.group("name");
      if (markup.group("escape") != null) {
        append(ESCAPES.getOrDefault(markup.group("escape"), ""), number);
      } else if (name == null || !markup.group("empty").isEmpty()) {
        text.append(' ');
      } else if (DOCUMENT.matcher("<" + name + ">").matches()) {
        endDocument();
      } else if (STRUCTURE.matcher(name).matches()) {
        text.append("\n\n");
      } else if (markup.group("close").isEmpty()) {
        Matcher type = TYPE.matcher(markup.group("attributes"));
        String tag = type.find() ? type.group(1) : name;
        int shown = Math.min(line.length(), markup.start() + LabelledFile.EXCERPT_LENGTH);
        open.add(new Open(name, tag, text.length(), number, line.substring(markup.start(), shown)));
      } else {
        close(name, number, line);
      }
    }
    append(line.substring(done) + "\n", number);
  }

  private void append(String more, int line) {
    if (CharMatcher.whitespace().matchesAllOf(text)) {
      firstLine = line;
    }
    text.append(more);
  }

  private void close(String name, int number, String line) {
    int match = open.size() - 1;
    while (match >= 0 && !open.get(match).name().equalsIgnoreCase(name)) {
      match--;
    }
    if (match < 0) {
      findings.fault(number, "</" + name + "> closes no tag", line);
      return;
    }
    dropOpenFrom(match + 1);
    Open span = open.remove(match);
    if (text.substring(span.start()).isBlank()) {
      findings.fault(number, "<" + name + "> holds no text", span.markup());
    } else {
      labels.add(new Label(span.tag(), span.start(), text.length()));
    }
  }

  private void dropOpenFrom(int first) {
    List<Open> unclosed = open.subList(first, open.size());
    unclosed.forEach(
        tag -> findings.fault(tag.line(), "<" + tag.name() + "> is not closed", tag.markup()));
    unclosed.clear();
  }

  private void endDocument() {
    dropOpenFrom(0);
    findings.document(
        Findings.text(file + ":" + firstLine, text.toString(), false, List.copyOf(labels)), "");
    text.setLength(0);
    labels.clear();
  }
}
