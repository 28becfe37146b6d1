package org.relmine.mappers.phrases;

import org.relmine.core.count.Words;

/** Brings together the partial counts of each noun run. */
public final class RunMapper extends NounRunMapper {
  @Override
  protected void count(Words run, long count) {
    add(run, count);
  }
}
