package org.relmine.mappers.entities;

import java.io.IOException;
import org.relmine.core.count.Words;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.mappers.phrases.NounRunMapper;

/** Cuts each noun run into its final phrases. */
public final class PhraseMapper extends NounRunMapper {
  private PhraseJoiner joiner;

  @Override
  protected void setup(Context context) throws IOException {
    super.setup(context);
    joiner = JoinedBigrams.load(context.getConfiguration());
  }

  @Override
  protected void count(Words run, long count) {
    for (Words left = joiner.joinWords(run); !left.isEmpty(); left = left.rest()) {
      add(left.first(), count);
    }
  }
}
