import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import relmine.shaded.com.fasterxml.jackson.databind.ObjectMapper;
import relmine.shaded.com.google.common.collect.Lists;

/**
 * Writes a corpus as it is, and then copies of it in which names have changed places with others of
 * like frequency, and half of the rare words are new. So each copy brings its own entities and
 * pairs, and most sentences are new.
 *
 * <p>Arguments: FOLDER COPIES EXTRA. The corpus comes as JSON Lines on standard input. Each
 * document gets EXTRA more sentences, all with the pattern "X visited Y".
 */
final class GrownCorpus {
  private static final int KEPT_NAMES = 300;
  private static final int LIKE_FREQUENCY = 64;
  private static final int RARE = 5;
  private static final int VISITORS = 20_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  public static void main(String[] args) throws IOException {
    List<String> texts = new ArrayList<>();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      texts.add(JSON.readTree(line).get("text").asText());
    }
    Map<String, Integer> counts = new HashMap<>();
    texts.forEach(
        text ->
            reworded(
                text,
                word -> {
                  counts.merge(word, 1, Integer::sum);
                  return word;
                }));
    List<String> names =
        counts.keySet().stream()
            .filter(
                word ->
                    word.matches("[A-Z][a-z]{2,}")
                        && counts.get(word)
                            > 10 * counts.getOrDefault(word.toLowerCase(Locale.ROOT), 0))
            .sorted(
                Comparator.<String, Integer>comparing(word -> -counts.get(word))
                    .thenComparing(word -> word))
            .skip(KEPT_NAMES)
            .toList();
    Files.createDirectories(Path.of(args[0]));
    for (int copy = 0; copy < Integer.parseInt(args[1]); copy++) {
      Random random = new Random(copy);
      Map<String, String> changes = copy == 0 ? Map.of() : changes(counts, names, random);
      try (Writer out = Files.newBufferedWriter(Path.of(args[0], copy + ".jsonl"))) {
        for (int i = 0; i < texts.size(); i++) {
          StringBuilder text = reworded(texts.get(i), word -> changes.getOrDefault(word, word));
          for (int extra = Integer.parseInt(args[2]); extra > 0; extra--) {
            text.append("\n\nThat year, ")
                .append(names.get(random.nextInt(VISITORS)))
                .append(" visited ")
                .append(names.get(random.nextInt(VISITORS)))
                .append('.');
          }
          out.write(
              JSON.writeValueAsString(Map.of("id", copy + "-" + i, "text", text.toString()))
                  + "\n");
        }
      }
    }
  }

  private static Map<String, String> changes(
      Map<String, Integer> counts, List<String> names, Random random) {
    Map<String, String> changes = new HashMap<>();
    for (List<String> alike : Lists.partition(names, LIKE_FREQUENCY)) {
      List<String> shuffled = new ArrayList<>(alike);
      Collections.shuffle(shuffled, random);
      for (int i = 0; i < alike.size(); i++) {
        changes.put(alike.get(i), shuffled.get(i));
      }
    }
    counts.forEach(
        (word, count) -> {
          if (count <= RARE && random.nextBoolean()) {
            // The first letter and the ending are what a tagger goes by.
            changes.put(
                word,
                ""
                    + word.charAt(0)
                    + (char) ('a' + random.nextInt(26))
                    + (char) ('a' + random.nextInt(26))
                    + word.substring(1));
          }
        });
    return changes;
  }

  private static StringBuilder reworded(String text, UnaryOperator<String> change) {
    StringBuilder changed = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int start = at;
      while (at < text.length() && Character.isLetter(text.charAt(at))) {
        at++;
      }
      changed.append(at > start ? change.apply(text.substring(start, at)) : text.charAt(at++));
    }
    return changed;
  }
}
