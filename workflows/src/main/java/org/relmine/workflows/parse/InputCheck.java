package org.relmine.workflows.parse;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;
import org.relmine.core.input.InputSample;
import org.relmine.mappers.parse.InputRecords;

/** Refuses input in another language, encoding or layout than the settings say, from a sample. */
public final class InputCheck {
  private static final int SAMPLED_FILES = 200;
  private static final int SAMPLED_CHARS = 400_000;
  private static final int LEAST_CHARS_PER_FILE = 8_000;
  private static final int LARGE_FILES = 16;

  /** A file may only start badly, so a refusal rests on a sample this many times as deep. */
  private static final int SECOND_LOOK = 10;

  private InputCheck() {}

  /** Judges the files as a whole, and some large ones each by itself. Its time is bounded. */
  public static void require(Configuration conf, List<FileStatus> files) throws IOException {
    judge(conf, spread(files, SAMPLED_FILES), SAMPLED_CHARS);
    List<FileStatus> large = files.stream().filter(Partition::isLarge).toList();
    if (files.size() > 1) {
      for (FileStatus file : spread(large, LARGE_FILES).keySet()) {
        judge(conf, Map.of(file, 1.0), SAMPLED_CHARS / LARGE_FILES);
      }
    }
  }

  private static void judge(Configuration conf, Map<FileStatus, Double> weights, int chars)
      throws IOException {
    int each = Math.max(LEAST_CHARS_PER_FILE, chars / Math.max(1, weights.size()));
    if (objection(conf, weights, each).isPresent()) {
      int deeper = Math.max(each, SAMPLED_CHARS / weights.size()) * SECOND_LOOK;
      Optional<InputException> objection = objection(conf, weights, deeper);
      if (objection.isPresent()) {
        throw objection.get();
      }
    }
  }

  private static Optional<InputException> objection(
      Configuration conf, Map<FileStatus, Double> weights, int chars) throws IOException {
    InputSample sample = new InputSample(conf::get);
    for (Map.Entry<FileStatus, Double> entry : weights.entrySet()) {
      Path file = entry.getKey().getPath();
      try (InputRecords records = new InputRecords(conf, file)) {
        sample.add(file.toUri().getPath(), records.format(), records, chars, entry.getValue());
      }
    }
    return sample.objection();
  }

  /** The files at even steps through all the bytes, each with the bytes that it stands for. */
  private static Map<FileStatus, Double> spread(List<FileStatus> files, int most) {
    Map<FileStatus, Double> weights = new LinkedHashMap<>();
    double step = files.stream().mapToDouble(FileStatus::getLen).sum() / most;
    double passed = step / 2;
    for (FileStatus file : files) {
      double steps = Math.floor((passed + file.getLen()) / step) - Math.floor(passed / step);
      passed += file.getLen();
      if (files.size() <= most || steps > 0) {
        weights.put(file, files.size() <= most ? file.getLen() : steps * step);
      }
    }
    return weights;
  }
}
