package org.relmine.core.vector;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * The inner loops of dense arithmetic. A result depends only on its operands, never on where they
 * stand in an array or a tile. No method allocates.
 */
public interface Kernels {
  /** The JVM option without which {@link #FASTEST} is plain Java. */
  String JVM_OPTION = "--add-modules=jdk.incubator.vector";

  /** The number of left vectors in a tile. */
  int TILE_HEIGHT = 6;

  Kernels FASTEST = load();

  /** The number of right vectors in a tile, always even. */
  int tileWidth();

  /**
   * Writes the dot product of left vector i and right vector j to {@code scores[i * tileWidth() +
   * j]}. Both sides are interleaved: all first coordinates, then all second ones, and so on.
   */
  void multiplyTile(float[] left, float[] right, int dimensions, float[] scores);

  /** The first index from {@code start} on whose score reaches the cut-off, or the length. */
  int nextAtLeast(float[] scores, int start, float cutoff);

  /** The same modulo 2 to the 16th, for twice as many right vectors in about the same time. */
  void multiplyTile(short[] left, short[] right, int dimensions, short[] scores);

  int nextAtLeast(short[] scores, int start, short cutoff);

  /** Replaces two neighbouring stretches by their sum and their difference. */
  void butterfly(float[] values, int start, int length);

  float dot(float[] left, float[] right, int dimensions);

  /** Adds {@code scale} times a stretch of one array to a stretch of another. */
  void addScaled(float scale, float[] from, int fromStart, float[] to, int toStart, int length);

  /**
   * One gradient step on several dot products: adds {@code steps[i]} times the vector to each of
   * the others, and {@code steps[i]} times that other, as it was, to the vector.
   */
  void exchange(float[] vector, float[][] others, float[] steps);

  /** Where the processor lacks it, the Vector API emulates it in BigDecimal. */
  private static boolean hasFusedMultiplyAdd() {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm != null && Boolean.parseBoolean(vm.getVMOption("UseFMA").getValue());
    } catch (IllegalArgumentException notHotSpot) {
      return false;
    }
  }

  private static Kernels load() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty() || !hasFusedMultiplyAdd()) {
      return new PlainKernels();
    }
    try {
      return Class.forName("org.relmine.core.vector.SimdKernels")
          .asSubclass(Kernels.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("the build left out the vector kernels", e);
    }
  }
}
