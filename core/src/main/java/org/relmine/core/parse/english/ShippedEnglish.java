package org.relmine.core.parse.english;

import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.relmine.core.parse.Parser;

/** The English model inside the jar. */
public final class ShippedEnglish {
  private static final Supplier<EnglishModel> MODEL = Suppliers.memoize(ShippedEnglish::load);

  private ShippedEnglish() {}

  public static Parser newParser() {
    return new EnglishParser(MODEL.get());
  }

  public static String modelDigest() {
    try (InputStream in = open()) {
      return EnglishModel.FORMAT.readDigest(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static EnglishModel load() {
    try (InputStream in = open()) {
      return EnglishModel.read(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InputStream open() throws IOException {
    return Resources.getResource(ShippedEnglish.class, "english.model").openStream();
  }
}
