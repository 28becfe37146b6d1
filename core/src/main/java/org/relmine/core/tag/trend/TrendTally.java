package org.relmine.core.tag.trend;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.MinMaxPriorityQueue;
import com.google.common.collect.Multiset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.relmine.avro.TrendCell;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendKey;

/** Sums the documents of one place on a trend map. It holds a few of them, and their wordings. */
public final class TrendTally {
  private static final int KEPT_DOCUMENTS = 20;
  private static final int KEPT_WORDINGS = 8;

  /** A year alone, or at the start of YYYYMMDD. */
  private static final Pattern YEAR =
      Pattern.compile("(?<!\\d)((?:1[5-9]|20)\\d\\d)(?:\\d{4})?(?!\\d)");

  private static final Comparator<TrendEvidence> LATEST =
      Comparator.comparing((TrendEvidence e) -> year(e.getDated()).orElse(""))
          .reversed()
          .thenComparing(Comparator.naturalOrder());

  private final TrendKey key;
  private final Map<String, Long> years = new TreeMap<>();
  private final Multiset<String> wordings = HashMultiset.create();
  private final Queue<TrendEvidence> latest =
      MinMaxPriorityQueue.orderedBy(LATEST).maximumSize(KEPT_DOCUMENTS).create();
  private long documents;

  public TrendTally(TrendKey key) {
    this.key = key;
  }

  public static boolean isHeading(TrendKey key) {
    return key.getTechnology().isEmpty() || key.getEffect().isEmpty();
  }

  /** Keeps the record itself. */
  public void add(TrendEvidence evidence) {
    documents++;
    year(evidence.getDated()).ifPresent(year -> years.merge(year, 1L, Long::sum));
    if (isHeading(key)) {
      wordings.add(evidence.getQuotes().get(0).getSentence());
    } else {
      latest.add(evidence);
    }
  }

  public TrendCell cell() {
    List<String> frequent =
        wordings.elementSet().stream()
            .sorted(
                Comparator.comparing((String wording) -> -wordings.count(wording))
                    .thenComparing(String::length)
                    .thenComparing(Comparator.reverseOrder()))
            .limit(KEPT_WORDINGS)
            .toList();
    return new TrendCell(key, documents, years, frequent, latest.stream().sorted(LATEST).toList());
  }

  public static Optional<String> year(String date) {
    return YEAR.matcher(date).results().findFirst().map(year -> year.group(1));
  }
}
