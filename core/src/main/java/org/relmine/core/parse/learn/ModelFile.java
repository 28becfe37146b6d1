package org.relmine.core.parse.learn;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteStreams;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.relmine.core.InputException;

/**
 * The envelope of a model: a magic number, its kind and version, the SHA-256 of its content, then
 * the gzipped content.
 *
 * @param version raise it when the layout or a feature template changes, since weights would load
 *     under other templates and score nonsense
 */
public record ModelFile(String kind, int version) {
  private static final int MAGIC = 0x524D4D46;
  private static final String REMEDY = "train it again with bin/train-parser";

  /** Writes a model's content. */
  public interface Content {
    void write(DataOutput out) throws IOException;
  }

  public void write(OutputStream out, Content content) throws IOException {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    content.write(new DataOutputStream(buffer));
    byte[] bytes = buffer.toByteArray();
    DataOutputStream header = new DataOutputStream(out);
    header.writeInt(MAGIC);
    header.writeUTF(kind);
    header.writeInt(version);
    header.writeUTF(Hashing.sha256().hashBytes(bytes).toString());
    try (GZIPOutputStream zipped = new GZIPOutputStream(out, 1 << 16)) {
      zipped.write(bytes);
    }
  }

  /** Reads only the header, and returns the digest in it. */
  public String readDigest(InputStream in) throws IOException {
    DataInputStream header = new DataInputStream(in);
    try {
      if (header.readInt() != MAGIC || !header.readUTF().equals(kind)) {
        throw new InputException("the file is no " + kind + " model", REMEDY);
      }
      int found = header.readInt();
      if (found != version) {
        throw new InputException(
            "the " + kind + " model has version " + found + ", not " + version, REMEDY);
      }
      return header.readUTF();
    } catch (EOFException e) {
      throw damaged();
    }
  }

  /** Reads the content, once it has passed gzip's checksum. */
  public DataInput read(InputStream in) throws IOException {
    readDigest(in);
    try (GZIPInputStream zipped = new GZIPInputStream(in, 1 << 16)) {
      return ByteStreams.newDataInput(zipped.readAllBytes());
    } catch (EOFException | ZipException e) {
      throw damaged();
    }
  }

  private InputException damaged() {
    return new InputException("the " + kind + " model is damaged", REMEDY);
  }

  /** Writes a map in key order, so that equal maps give equal digests. */
  public static void writeMap(Int2IntMap map, DataOutput out) throws IOException {
    int[] keys = map.keySet().toIntArray();
    Arrays.sort(keys);
    out.writeInt(keys.length);
    for (int key : keys) {
      out.writeInt(key);
      out.writeInt(map.get(key));
    }
  }

  public static Int2IntOpenHashMap readMap(DataInput in) throws IOException {
    int size = in.readInt();
    Int2IntOpenHashMap map = new Int2IntOpenHashMap(size);
    for (int i = 0; i < size; i++) {
      map.put(in.readInt(), in.readInt());
    }
    return map;
  }

  public static void writeStrings(List<String> strings, DataOutput out) throws IOException {
    out.writeInt(strings.size());
    for (String string : strings) {
      out.writeUTF(string);
    }
  }

  public static List<String> readStrings(DataInput in) throws IOException {
    String[] strings = new String[in.readInt()];
    for (int i = 0; i < strings.length; i++) {
      strings[i] = in.readUTF();
    }
    return List.of(strings);
  }
}
