package org.relmine.mappers.phrases;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import org.relmine.core.count.Words;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.mappers.tagger.TaggerTables;

/** Applies the earlier passes to each noun run, and counts its words and bigrams. */
public final class BigramMapper extends NounRunMapper {
  private PhraseJoiner joiner;
  private NounRuns nounRuns;

  @Override
  protected void setup(Context context) throws IOException {
    super.setup(context);
    joiner = JoinedBigrams.load(context.getConfiguration());
    nounRuns = TaggerTables.nounRuns(context.getConfiguration());
  }

  @Override
  protected void count(Words run, long count) {
    if (run.rest().isEmpty() && nounRuns.isWholeName(run.text())) {
      return;
    }
    Words words = joiner.joinWords(run);
    Words word = words.first();
    long left = add(word, count);
    while (word.to() < words.to()) {
      Words next = words.part(word.to() + 1, words.endOfWord(word.to() + 1));
      long right = add(next, count);
      Words bigram = words.part(word.from(), next.to());
      long digest = HashCommon.mix(left) + right;
      counts.add(groups.underLeft(left, right), bigram, digest, count);
      counts.add(groups.underRight(left, right), bigram, digest, count);
      word = next;
      left = right;
    }
  }
}
