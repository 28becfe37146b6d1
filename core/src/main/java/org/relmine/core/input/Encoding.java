package org.relmine.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The encoding that the user set. It is never guessed. */
public record Encoding(String name, Charset charset) {
  public static final Encoding DEFAULT = new Encoding("UTF-8", UTF_8);

  /** Ends the reason of every record that was set aside for its bytes. */
  static final String HINT = " (see parse.encoding)";

  /** A few Japanese characters can be valid UTF-8 by chance; this many extra bytes cannot. */
  private static final int TELLING_BYTES = 8;

  /** The Japanese names stand for the supersets that real files use, with ① and 髙. */
  public static Optional<Encoding> named(String name) {
    String known =
        switch (name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "")) {
          case "shiftjis", "sjis", "cp932" -> "windows-31j";
          case "eucjp" -> "x-eucJP-Open";
          case "utf8sig" -> "utf-8";
          default -> name;
        };
    try {
      return Optional.of(new Encoding(name.toUpperCase(Locale.ROOT), Charset.forName(known)))
          .filter(encoding -> encoding.charset.canEncode());
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** Whether a line feed is the byte 10, so that lines can be found before they are decoded. */
  public boolean hasAsciiLines() {
    return Arrays.equals("\n".getBytes(charset), new byte[] {'\n'});
  }

  /** How the lines are decoded: UTF-16 reaches them as UTF-8. */
  public Encoding ofLines() {
    return hasAsciiLines() ? this : new Encoding(name, UTF_8);
  }

  /** Whether the text is right, {@link #fault} tells. */
  public String decode(ByteBuffer bytes) {
    return new String(
        bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining(), charset);
  }

  /** Why the text that {@link #decode} gave cannot be used. */
  public Optional<String> fault(ByteBuffer bytes, String text) {
    if (bytes.remaining() > Limits.RECORD_SIZE) {
      return Optional.of(Limits.TOO_LONG);
    }
    if (!charset.equals(UTF_8) && isPlainlyUtf8(bytes)) {
      return Optional.of("UTF-8, not " + name + HINT);
    }
    if (text.indexOf('\uFFFD') >= 0 && !isValid(bytes)) {
      return Optional.of("not " + name + " text" + HINT);
    }
    return text.indexOf('\0') >= 0
        ? Optional.of("not " + name + " text, since it holds a NUL" + HINT)
        : Optional.empty();
  }

  private boolean isValid(ByteBuffer bytes) {
    try {
      charset.newDecoder().decode(bytes.duplicate());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  /** Legacy encodings take most UTF-8 without complaint, and garble it. */
  private boolean isPlainlyUtf8(ByteBuffer bytes) {
    if (!Utf8.isWellFormed(
        bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining())) {
      return false;
    }
    int extra = bytes.remaining() - UTF_8.decode(bytes.duplicate()).remaining();
    return extra >= TELLING_BYTES || (extra > 0 && charset.newEncoder().maxBytesPerChar() == 1);
  }
}
