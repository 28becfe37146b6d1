package org.relmine.workflows.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.Neighbours;
import org.relmine.core.settings.Setting;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.store.Manifest;

/** Digests of everything that decides a stage's output. */
public final class Fingerprints {
  private static final int HEX_DIGITS = 20;

  private static final List<Class<?>> ONE_CLASS_PER_MODULE =
      List.of(Neighbours.class, Setting.class, AvroFolders.class, RankReducer.class, Stage.class);

  private static final Supplier<String> CODE_VERSION = Suppliers.memoize(Fingerprints::digestCode);

  private Fingerprints() {}

  /** Covers the code, the stage's settings as the user gave them, and the named inputs. */
  public static String of(Stage stage, Configuration conf, List<String> inputs) {
    Hasher hasher = Hashing.sha256().newHasher().putInt(Manifest.FORMAT);
    Stream.of(
            Stream.of(CODE_VERSION.get(), stage.name()),
            stage.settings().stream().map(s -> s.key() + "=" + s.text(conf::get)),
            inputs.stream())
        .flatMap(texts -> texts)
        .forEach(text -> hasher.putInt(text.length()).putString(text, UTF_8));
    return hasher.hash().toString().substring(0, HEX_DIGITS);
  }

  /** The build is reproducible, so the same source gives the same jars and the same digest. */
  private static String digestCode() {
    Hasher hasher = Hashing.crc32c().newHasher();
    try {
      for (Class<?> member : ONE_CLASS_PER_MODULE) {
        Path module = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (Stream<Path> files = Files.walk(module)) {
          for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
            hasher.putBytes(Files.readAllBytes(file));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
    return hasher.hash().toString();
  }
}
