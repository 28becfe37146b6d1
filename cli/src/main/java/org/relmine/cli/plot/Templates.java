package org.relmine.cli.plot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Fills Mustache templates for SVG and HTML. Each {@code {{value}}} is escaped. */
public final class Templates {
  /** XML has no way to write these. */
  private static final CharMatcher FORBIDDEN =
      CharMatcher.inRange('\0', '\u001f')
          .and(CharMatcher.noneOf("\t\n\r"))
          .or(CharMatcher.inRange('\ufffe', '\uffff'));

  private Templates() {}

  /** Fills the template of this name that lies in the owner's package. */
  public static String render(Class<?> owner, String name, Object values) {
    try {
      String template = Resources.toString(Resources.getResource(owner, name), UTF_8);
      return FORBIDDEN.replaceFrom(Mustache.compiler().compile(template).execute(values), '\ufffd');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
