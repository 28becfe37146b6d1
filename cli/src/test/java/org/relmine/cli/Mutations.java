package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Damages bytes as disks, editors and careless programs do. */
final class Mutations {
  private static final List<String> PIECES =
      List.of(
          "\n",
          "\r",
          "\t",
          " ",
          "\n\n",
          "\0",
          "\uFEFF",
          "\"",
          "'",
          ",",
          ";",
          "{",
          "}",
          "[",
          "]",
          "<",
          ">",
          "</",
          "&#",
          "_",
          "*",
          "#",
          "-",
          ".",
          "0",
          "1",
          "-1",
          "99999999999",
          "2147483647",
          "1e999",
          "EOS\n",
          "X",
          "Y",
          "（",
          "）",
          "「",
          "。",
          "\u3099",
          "𠮷",
          "\\ud800",
          "İ",
          "\u00A0",
          "\u2028",
          "null");

  private Mutations() {}

  static byte[] of(byte[] original, Random random) {
    byte[] bytes = original;
    for (int changes = 1 + random.nextInt(1 << random.nextInt(4));
        changes > 0 && bytes.length > 0;
        changes--) {
      int start = random.nextInt(bytes.length);
      int end = Math.min(bytes.length, start + random.nextInt(1 << random.nextInt(7)));
      byte[] cut = Arrays.copyOfRange(bytes, start, end);
      int elsewhere = random.nextInt(bytes.length - cut.length + 1);
      bytes =
          switch (random.nextInt(8)) {
            case 0 -> splice(bytes, start, start + 1, new byte[] {(byte) random.nextInt(256)});
            case 1 ->
                splice(
                    bytes,
                    start,
                    start + 1,
                    new byte[] {(byte) (bytes[start] ^ 1 << random.nextInt(8))});
            case 2 ->
                splice(bytes, start, random.nextInt(4) == 0 ? bytes.length : end, new byte[0]);
            case 3 -> splice(bytes, elsewhere, elsewhere, cut);
            case 4 -> splice(bytes, elsewhere, elsewhere + cut.length, cut);
            case 5 ->
                splice(
                    bytes,
                    start,
                    start,
                    Bytes.concat(
                        Collections.nCopies(random.nextInt(40), cut).toArray(byte[][]::new)));
            default ->
                splice(
                    bytes,
                    start,
                    start + random.nextInt(2),
                    PIECES.get(random.nextInt(PIECES.size())).getBytes(UTF_8));
          };
    }
    return bytes;
  }

  private static byte[] splice(byte[] bytes, int start, int end, byte[] middle) {
    return Bytes.concat(
        Arrays.copyOf(bytes, start), middle, Arrays.copyOfRange(bytes, end, bytes.length));
  }
}
