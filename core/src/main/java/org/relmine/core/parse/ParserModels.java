package org.relmine.core.parse;

import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.relmine.core.parse.learn.ModelFile;

/** Reads, trains and scores the models of one language's parser, and holds the one in the jar. */
public abstract class ParserModels {
  private final ModelFile format;
  private final String resource;
  private final Supplier<Supplier<Parser>> shipped =
      Suppliers.memoize(() -> fromShipped(this::read));

  /** The resource lies in the package of the subclass. */
  protected ParserModels(ModelFile format, String resource) {
    this.format = format;
    this.resource = resource;
  }

  /** Reads a model. Each call of the result gives a parser for one thread. */
  public abstract Supplier<Parser> read(InputStream in) throws IOException;

  /** Writes a model learnt from the files. */
  public abstract void train(List<Path> files, Consumer<String> progress, OutputStream out)
      throws IOException;

  /** Names the columns of {@link #score}. */
  public abstract String scoreHeader();

  /** The parser's accuracy on a treebank, as columns separated by tabs. */
  public abstract String score(Path treebank, Parser parser) throws IOException;

  Parser newShippedParser() {
    return shipped.get().get();
  }

  String shippedDigest() {
    return fromShipped(format::readDigest);
  }

  /** Takes something from a model file. */
  protected interface Reading<T> {
    T from(InputStream in) throws IOException;
  }

  protected <T> T fromShipped(Reading<T> reading) {
    try (InputStream in = Resources.getResource(getClass(), resource).openStream()) {
      return reading.from(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
