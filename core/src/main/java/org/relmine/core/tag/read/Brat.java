package org.relmine.core.tag.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.relmine.avro.Label;

/** Reads the text-bound annotations of a brat standoff file. */
final class Brat {
  /** Of a span in several fragments, this takes the first start and the last end. */
  private static final Pattern SPAN =
      Pattern.compile(
          "(?s)\\S+\\s+(\\S+) (\\d{1,9}) (?:\\d+;\\d+ )*(\\d{1,9})(?:\\s(.*\\S.*)|\\s*)");

  private static final Pattern OTHER_ANNOTATION = Pattern.compile("(?s)[REAMN*#]\\S*\\s.*");

  private record Fault(int line, String reason) {}

  private record Reading(String text, List<Label> labels, List<Fault> faults) {}

  private Brat() {}

  static void read(String id, String text, List<String> annotations, Findings findings) {
    // Offsets count a carriage return or a byte order mark only if it was there when they were
    // made.
    String bare = LabelledFile.withoutMark(text);
    Reading best =
        Stream.of(bare.replace("\r\n", "\n"), bare, text)
            .distinct()
            .map(form -> read(form, annotations))
            .min(Comparator.comparingInt(reading -> reading.faults().size()))
            .orElseThrow();
    best.faults().forEach(f -> findings.fault(f.line(), f.reason(), annotations.get(f.line() - 1)));
    findings.document(Findings.text(id, best.text(), false, best.labels()), "");
  }

  private static Reading read(String text, List<String> annotations) {
    Reading reading = new Reading(text, new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < annotations.size(); i++) {
      int number = i + 1;
      String line = annotations.get(i).stripLeading();
      Matcher span = SPAN.matcher(line);
      if (line.regionMatches(true, 0, "T", 0, 1) && span.matches()) {
        int start = Integer.parseInt(span.group(2));
        int end = Integer.parseInt(span.group(3));
        String reason =
            line.lastIndexOf(';', span.start(3)) < 0
                ? Offsets.miss(span.group(1), start, end)
                : "the " + span.group(1) + " span has a gap";
        Offsets.label(text, span.group(1), start, end, span.group(4))
            .ifPresentOrElse(
                reading.labels()::add, () -> reading.faults().add(new Fault(number, reason)));
      } else if (!line.isBlank() && !OTHER_ANNOTATION.matcher(line).matches()) {
        reading.faults().add(new Fault(number, "it is not a brat annotation"));
      }
    }
    return reading;
  }
}
