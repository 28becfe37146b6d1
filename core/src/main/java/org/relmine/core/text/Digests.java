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
    return Hashing.farmHashFingerprint64().hashBytes(text.getBytes(UTF_8)).asLong();
  }
}
