package org.relmine.core.parse.japanese;

import com.google.common.base.Suppliers;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Set;
import java.util.function.Supplier;
import org.relmine.core.parse.learn.ModelFile;

/**
 * What raw text shows of words, and no dictionary says.
 *
 * @param intransitive the verbs that seldom have an object, such as 位置する
 * @param common the nouns that look like names but are used like common nouns, such as 嫡男
 */
public record Vocabulary(Set<String> intransitive, Set<String> common) {
  private static final Supplier<Vocabulary> SHIPPED =
      Suppliers.memoize(() -> new JapaneseModels().shippedVocabulary());

  /** That of the model in the jar. It serves the parses of other parsers too. */
  public static Vocabulary shipped() {
    return SHIPPED.get();
  }

  void write(DataOutput out) throws IOException {
    ModelFile.writeStrings(intransitive.stream().sorted().toList(), out);
    ModelFile.writeStrings(common.stream().sorted().toList(), out);
  }

  static Vocabulary read(DataInput in) throws IOException {
    return new Vocabulary(
        Set.copyOf(ModelFile.readStrings(in)), Set.copyOf(ModelFile.readStrings(in)));
  }
}
