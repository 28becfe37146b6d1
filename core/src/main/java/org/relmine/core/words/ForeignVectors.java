package org.relmine.core.words;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.relmine.core.vector.Kernels;

/**
 * Finds entities among word vectors that were trained elsewhere: as written, else in lower case,
 * else as the mean of those of their words that are there. Holds only vectors that it may need.
 */
public final class ForeignVectors {
  private static final Splitter WORDS = Splitter.on(' ');

  private final Set<String> wanted = new HashSet<>();
  private final Map<String, float[]> vectors = new HashMap<>();

  /** Names an entity that will be asked for. */
  public void want(String entity) {
    for (String text : List.of(entity, entity.toLowerCase(Locale.ROOT))) {
      wanted.add(text);
      WORDS.split(text).forEach(wanted::add);
    }
  }

  /** The most that reading the file will hold. */
  public double bytesNeeded(Word2VecFile file) {
    return Math.min(wanted.size(), file.words()) * (Float.BYTES * file.dimensions() + 100.0);
  }

  public void read(Word2VecFile file) throws IOException {
    file.read(wanted::contains, vectors::putIfAbsent);
  }

  public Optional<float[]> of(String entity) {
    return find(entity).or(() -> meanOfWords(entity));
  }

  private Optional<float[]> find(String text) {
    return Optional.ofNullable(
        vectors.getOrDefault(text, vectors.get(text.toLowerCase(Locale.ROOT))));
  }

  private Optional<float[]> meanOfWords(String entity) {
    List<float[]> known = WORDS.splitToStream(entity).flatMap(word -> find(word).stream()).toList();
    if (known.isEmpty()) {
      return Optional.empty();
    }
    float[] mean = new float[known.get(0).length];
    known.forEach(
        word -> Kernels.FASTEST.addScaled(1f / known.size(), word, 0, mean, 0, mean.length));
    return Optional.of(mean);
  }
}
