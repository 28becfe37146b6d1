package org.relmine.workflows.store;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The published results of an output folder: {@code result-NUMBER.json} for a batch and {@code
 * result-DATE-NUMBER.json} for a night. A higher number replaces a lower one of the same date.
 */
final class Listings {
  /** The date under which batch results stand. */
  static final LocalDate BATCH = LocalDate.MIN;

  private static final Pattern NAME =
      Pattern.compile("result-(?:(\\d{4}-\\d\\d-\\d\\d)-)?(\\d{6,9})\\.json");

  /** What such a file holds. */
  record Content(int format, List<Manifest> stages) {}

  record Entry(Path file, LocalDate night, int number) {}

  private final Path root;
  private final List<Entry> oldestFirst = new ArrayList<>();

  Listings(FileSystem fs, Path root) throws IOException {
    this.root = root;
    for (FileStatus file : fs.exists(root) ? fs.listStatus(root) : new FileStatus[0]) {
      Matcher name = NAME.matcher(file.getPath().getName());
      if (name.matches()) {
        LocalDate night = name.group(1) == null ? BATCH : LocalDate.parse(name.group(1));
        oldestFirst.add(new Entry(file.getPath(), night, Integer.parseInt(name.group(2))));
      }
    }
    oldestFirst.sort(Comparator.comparingInt(Entry::number));
  }

  List<Entry> all() {
    return oldestFirst;
  }

  /** The result that stands for each date. */
  NavigableMap<LocalDate, Entry> current() {
    NavigableMap<LocalDate, Entry> current = new TreeMap<>();
    oldestFirst.forEach(entry -> current.put(entry.night(), entry));
    return current;
  }

  Path next(LocalDate night) {
    int number = oldestFirst.isEmpty() ? 1 : newest().number() + 1;
    String date = night.equals(BATCH) ? "" : night + "-";
    return new Path(root, String.format(Locale.ROOT, "result-%s%06d.json", date, number));
  }

  /**
   * The results of the latest dates, and the one just published with the one that it replaced,
   * which a reader may still have open.
   */
  List<Entry> worthKeeping(int nights) {
    List<Entry> sameNight =
        oldestFirst.stream().filter(entry -> entry.night().equals(newest().night())).toList();
    List<Entry> kept =
        new ArrayList<>(sameNight.subList(Math.max(0, sameNight.size() - 2), sameNight.size()));
    current().descendingMap().values().stream().limit(nights).forEach(kept::add);
    return kept;
  }

  private Entry newest() {
    return oldestFirst.get(oldestFirst.size() - 1);
  }
}
