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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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
    SortedMap<String, Long> checksums = new TreeMap<>();
    try {
      Set<Path> modules = new LinkedHashSet<>();
      for (Class<?> member : ONE_CLASS_PER_MODULE) {
        modules.add(Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI()));
      }
      for (Path module : modules) {
        checksums.putAll(Files.isDirectory(module) ? inFolder(module) : inJar(module));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
    return Hashing.farmHashFingerprint64().hashUnencodedChars(checksums.toString()).toString();
  }

  /** A jar lists each file's CRC-32, so nothing need be unpacked. */
  private static Map<String, Long> inJar(Path file) throws IOException {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      return jar.stream()
          .filter(entry -> isOwnClass(entry.getName()))
          .collect(Collectors.toMap(ZipEntry::getName, ZipEntry::getCrc));
    }
  }

  private static Map<String, Long> inFolder(Path folder) throws IOException {
    Map<String, Long> checksums = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        String name = folder.relativize(file).toString();
        if (isOwnClass(name)) {
          checksums.put(name, Hashing.crc32().hashBytes(Files.readAllBytes(file)).padToLong());
        }
      }
    }
    return checksums;
  }

  private static boolean isOwnClass(String name) {
    return name.startsWith("org/relmine/") && name.endsWith(".class");
  }
}
