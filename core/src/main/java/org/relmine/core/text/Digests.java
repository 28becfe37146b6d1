package org.relmine.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;

/**
 * 64-bit stand-ins for texts, in tables and shuffle keys. Among three million texts the chance of
 * any collision is one in four million.
 */
public final class Digests {
  private Digests() {}

  public static long of(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return of(bytes, 0, bytes.length);
  }

  /** The same for text in UTF-8. */
  public static long of(byte[] bytes, int from, int to) {
    return Hashing.farmHashFingerprint64().hashBytes(bytes, from, to - from).asLong();
  }
}
