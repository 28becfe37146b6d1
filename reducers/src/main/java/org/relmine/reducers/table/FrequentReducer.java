package org.relmine.reducers.table;

import java.util.Optional;
import org.relmine.core.settings.Setting;

/** Sums a key's counts, and writes its record if the sum reaches a cut-off. */
public abstract class FrequentReducer<K, T> extends SumReducer<K, T> {
  private final Setting<Integer> least;
  private Frequency cutOff;

  protected FrequentReducer(Setting<Integer> least) {
    this.least = least;
  }

  protected abstract T kept(K key, long sum);

  @Override
  protected final void setup(Context context) {
    cutOff = new Frequency(least, context);
  }

  @Override
  protected final Optional<T> toRecord(K key, long sum, Context context) {
    return cutOff.keeps(sum) ? Optional.of(kept(key, sum)) : Optional.empty();
  }
}
