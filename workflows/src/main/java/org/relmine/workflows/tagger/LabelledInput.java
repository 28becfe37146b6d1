package org.relmine.workflows.tagger;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.input.Encoding;
import org.relmine.core.input.Format;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.tag.read.LabelledFile;
import org.relmine.mappers.parse.InputRecords;
import org.relmine.workflows.store.PathNames;

/**
 * Opens labelled files, in folders and zip archives too, and pairs brat's texts and annotations.
 */
final class LabelledInput {
  /** A file is read whole, and so are the files of an archive together. */
  private static final int MAX_BYTES = 256 << 20;

  /** What comes with data sets and is no data. */
  private static final Pattern NO_DATA =
      Pattern.compile(
          "(?i)(?:.*/)?(?:[._][^/]*|__MACOSX/.*|(?:readme|licen[cs]e)(?:\\.\\w+)?|[^/]*\\.(?:conf|md))");

  /** Hears of each file, with the folder that it is in. */
  interface Listener {
    void read(LabelledFile file, String name, String folder) throws IOException;
  }

  private interface Content {
    byte[] read() throws IOException;
  }

  private final Configuration conf;
  private final Encoding encoding;

  LabelledInput(Configuration conf) {
    this.conf = conf;
    encoding = ParseSettings.ENCODING.from(conf::get);
  }

  /** Adds the other half of each brat pair, which the user may not have named or may be empty. */
  static List<FileStatus> withPartners(Configuration conf, List<FileStatus> files)
      throws IOException {
    Set<FileStatus> all = new TreeSet<>(files);
    for (FileStatus file : files) {
      Optional<Path> partner =
          partner(file.getPath().getName())
              .map(name -> new Path(file.getPath().getParent(), new Path(null, null, "./" + name)));
      FileSystem fs = file.getPath().getFileSystem(conf);
      if (partner.isPresent() && fs.exists(partner.get())) {
        all.add(fs.getFileStatus(partner.get()));
      }
    }
    return List.copyOf(all);
  }

  private static Optional<String> partner(String name) {
    String stem = name.substring(0, Math.max(0, name.length() - ".ann".length()));
    return Optional.ofNullable(Map.of("ann", ".txt", "txt", ".ann").get(Format.extension(name)))
        .map(ending -> stem + ending);
  }

  void read(List<FileStatus> files, Listener listener) throws IOException {
    Map<String, Content> plain = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (FileStatus file : files) {
      String name = PathNames.of(file.getPath());
      if (Format.extension(name).equals("zip")) {
        read(unzip(file.getPath(), name), listener);
      } else {
        plain.put(name, () -> bytes(file.getPath(), name));
      }
    }
    read(plain, listener);
  }

  private void read(Map<String, Content> files, Listener listener) throws IOException {
    for (Map.Entry<String, Content> file : files.entrySet()) {
      String name = file.getKey();
      boolean annotations = Format.extension(name).equals("ann");
      Content partner = partner(name).map(files::get).orElse(null);
      if (!NO_DATA.matcher(name).matches() && (annotations || partner == null)) {
        listener.read(
            parse(name, file.getValue(), annotations, partner),
            name,
            name.substring(0, name.lastIndexOf('/') + 1));
      }
    }
  }

  private LabelledFile parse(
      String name, Content content, boolean annotations, @Nullable Content text)
      throws IOException {
    if (annotations && text == null) {
      return LabelledFile.unread(name, "it has no .txt file beside it");
    }
    try {
      return text == null
          ? LabelledFile.of(name, decode(content))
          : LabelledFile.brat(name, decode(content), decode(text));
    } catch (CharacterCodingException e) {
      return LabelledFile.unread(
          name, "the file is not " + encoding.name() + " text (see parse.encoding)");
    }
  }

  private String decode(Content content) throws IOException {
    return encoding
        .ofLines()
        .charset()
        .newDecoder()
        .decode(ByteBuffer.wrap(content.read()))
        .toString();
  }

  private byte[] bytes(Path file, String name) {
    try (InputStream in = InputRecords.open(conf, file)) {
      return within(in, MAX_BYTES, name);
    } catch (IOException e) {
      throw InputRecords.unreadable(name, e);
    }
  }

  private Map<String, Content> unzip(Path archive, String name) {
    Map<String, Content> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    int room = MAX_BYTES;
    try (ZipArchiveInputStream in =
        new ZipArchiveInputStream(archive.getFileSystem(conf).open(archive), "UTF-8", true, true)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] bytes = within(in, room, name);
        room -= bytes.length;
        if (!entry.isDirectory()) {
          Path inside = new Path(null, null, "/" + entry.getName());
          entries.put(
              name + "/" + entry.getName(),
              () ->
                  within(
                      InputRecords.decode(new ByteArrayInputStream(bytes), inside, encoding),
                      MAX_BYTES,
                      name));
        }
      }
    } catch (IOException e) {
      throw InputRecords.unreadable(name, e);
    }
    return entries;
  }

  private static byte[] within(InputStream in, int room, String name) throws IOException {
    byte[] bytes = in.readNBytes(room + 1);
    if (bytes.length > room) {
      throw new InputException(
          name + " holds more than " + (MAX_BYTES >> 20) + " MB", "split it into smaller files");
    }
    return bytes;
  }
}
