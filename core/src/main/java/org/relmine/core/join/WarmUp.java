package org.relmine.core.join;

/**
 * Has the join's kernel compiled while its job starts. Until then it runs hundreds of times slower.
 */
public final class WarmUp {
  /** More calls than the JVM waits for, each so short that it compiles the method only once. */
  private static final int CALLS = 6000;

  private static final int DIMENSIONS = 4;

  private WarmUp() {}

  public static void start() {
    Thread thread = new Thread(WarmUp::run);
    thread.setDaemon(true);
    thread.start();
  }

  private static void run() {
    RoundedTiles tiles = new RoundedTiles(new Screen(DIMENSIONS, 1), false);
    RoundedTiles.Rows zeros = tiles.allocate(Math.max(Tiles.HEIGHT, tiles.width()));
    for (int call = 0; call < CALLS; call++) {
      tiles.multiply(zeros, zeros);
    }
  }
}
