package org.relmine.core.parse.learn;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The situations in which training nearly always saw one class, so that scoring can be skipped. */
public final class Certainties {
  private static final int MIN_COUNT = 40;
  private static final double MIN_SHARE = 0.995;

  private final Int2IntMap classOf;

  private Certainties(Int2IntMap classOf) {
    this.classOf = classOf;
  }

  /** The class of the situation with this hash, or -1 if it takes a classifier to tell. */
  public int classOf(int situation) {
    return classOf.getOrDefault(situation, -1);
  }

  public void write(DataOutput out) throws IOException {
    ModelFile.writeMap(classOf, out);
  }

  public static Certainties read(DataInput in) throws IOException {
    return new Certainties(ModelFile.readMap(in));
  }

  /** Counts the class seen in each situation. */
  public static final class Builder {
    private final Int2IntOpenHashMap totals = new Int2IntOpenHashMap();
    private final Long2IntOpenHashMap counts = new Long2IntOpenHashMap();

    public void add(int situation, int label) {
      totals.addTo(situation, 1);
      counts.addTo((long) label << Integer.SIZE | Integer.toUnsignedLong(situation), 1);
    }

    public Certainties build() {
      Int2IntMap classOf = new Int2IntOpenHashMap();
      counts
          .long2IntEntrySet()
          .forEach(
              entry -> {
                int situation = (int) entry.getLongKey();
                if (entry.getIntValue() >= Math.max(MIN_COUNT, MIN_SHARE * totals.get(situation))) {
                  classOf.put(situation, (int) (entry.getLongKey() >> Integer.SIZE));
                }
              });
      return new Certainties(classOf);
    }
  }
}
