package org.relmine.workflows.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
  /** Followed by a stage's name: a text that, once changed, makes the stage run again. */
  public static final String SALT = "relmine.salt.";

  private static final int HEX_DIGITS = 20;

  private static final List<Class<?>> ONE_CLASS_PER_MODULE =
      List.of(Neighbours.class, Setting.class, AvroFolders.class, RankReducer.class, Stage.class);

  private static final Supplier<String> CODE_VERSION = Suppliers.memoize(Fingerprints::digestCode);

  private Fingerprints() {}

  /** Covers the code, the stage's settings as the user gave them, and the named inputs. */
  public static String of(Stage stage, Configuration conf, List<String> inputs) {
    Hasher hasher = Hashing.sha256().newHasher().putInt(Manifest.FORMAT);
    Stream.of(
            Stream.of(CODE_VERSION.get(), stage.name(), conf.get(SALT + stage.name(), "")),
            stage.settings().stream().map(s -> s.key() + "=" + s.text(conf::get)),
            inputs.stream())
        .flatMap(texts -> texts)
        .forEach(text -> hasher.putInt(text.length()).putString(text, UTF_8));
    return hasher.hash().toString().substring(0, HEX_DIGITS);
  }

  /** Covers the classes alone, so that a rebuild of the same source keeps earlier work. */
  private static String digestCode() {
    Hasher hasher = Hashing.farmHashFingerprint64().newHasher();
    try {
      Set<Path> modules = new LinkedHashSet<>();
      for (Class<?> member : ONE_CLASS_PER_MODULE) {
        modules.add(Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI()));
      }
      for (Path module : modules) {
        try (FileSystem jar = Files.isDirectory(module) ? null : FileSystems.newFileSystem(module);
            Stream<Path> files =
                Files.walk((jar == null ? module : jar.getPath("/")).resolve("org/relmine"))) {
          for (Path file : files.filter(f -> f.toString().endsWith(".class")).sorted().toList()) {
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
