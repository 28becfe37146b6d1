package org.relmine.core.parse.learn;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;
import org.relmine.core.InputException;

public class ModelFileTest {
  private static final ModelFile FORMAT = new ModelFile("toy", 2);

  private static byte[] file(ModelFile format, String... content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    format.write(bytes, out -> ModelFile.writeStrings(List.of(content), out));
    return bytes.toByteArray();
  }

  private static String digest(String content) throws IOException {
    return FORMAT.readDigest(new ByteArrayInputStream(file(FORMAT, content)));
  }

  private static void assertRefused(String expected, byte[] file) {
    InputException error =
        assertThrows(InputException.class, () -> FORMAT.read(new ByteArrayInputStream(file)));
    assertTrue(error.getMessage(), error.getMessage().contains(expected));
  }

  @Test
  public void readsWhatItWrote() throws IOException {
    ByteArrayInputStream in = new ByteArrayInputStream(file(FORMAT, "a", "語"));
    assertEquals(List.of("a", "語"), ModelFile.readStrings(FORMAT.read(in)));
  }

  @Test
  public void digestFollowsContent() throws IOException {
    assertEquals(digest("a"), digest("a"));
    assertNotEquals(digest("a"), digest("b"));
  }

  @Test
  public void refusesOtherVersionsAndKinds() throws IOException {
    assertRefused("version 1, not 2", file(new ModelFile("toy", 1)));
    assertRefused("no toy model", file(new ModelFile("other", 2)));
    assertRefused("no toy model", new byte[100]);
  }

  @Test
  public void refusesDamage() throws IOException {
    byte[] file = file(FORMAT, "content");
    assertRefused("damaged", new byte[0]);
    assertRefused("damaged", Arrays.copyOf(file, file.length - 3));
    file[file.length - 12] ^= 1;
    assertRefused("damaged", file);
  }
}
