package org.relmine.core.parse;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import org.junit.Test;
import org.relmine.core.InputException;

public class ConlluTest {
  private final Parser parser = Language.EN.newParser();

  /** In these tests a space separates columns and a tilde stands for a space. */
  private static String file(String rows) {
    return rows.replace(' ', '\t').replace('~', ' ');
  }

  private static ConlluReader reader(String text) {
    return new ConlluReader(new BufferedReader(new StringReader(text)));
  }

  private String reparse(String text) throws IOException {
    StringBuilder out = new StringBuilder();
    Conllu.reparse(new BufferedReader(new StringReader(text)), parser, out);
    return out.toString();
  }

  private static void assertRefused(String expected, String rows) {
    InputException error =
        assertThrows(InputException.class, () -> reader(file(rows)).next().annotated());
    assertTrue(error.getMessage(), error.getMessage().contains(expected));
  }

  @Test
  public void writesTextAndSpacing() throws IOException {
    StringBuilder out = new StringBuilder();
    Conllu.write(parser.parse("She\tsleeps."), out);
    Conllu.write(parser.parse(" "), out);
    assertEquals(
        file(
            """
            #~text~=~She~sleeps.
            1 She she PRON PRP _ 2 nsubj _ _
            2 sleeps sleep VERB VBZ _ 0 root _ SpaceAfter=No
            3 . . PUNCT . _ 2 punct _ _

            """),
        out.toString());
  }

  @Test
  public void readsWhatItWrote() throws IOException {
    Sentence written = parser.parse("Ann's dog (a pug) didn't bark.");
    StringBuilder out = new StringBuilder();
    Conllu.write(written, out);
    Sentence read = reader(out.toString()).next().annotated();
    assertEquals(written.text(), read.text());
    assertArrayEquals(written.starts(), read.starts());
    assertArrayEquals(written.lemmas(), read.lemmas());
    assertArrayEquals(written.heads(), read.heads());
    assertArrayEquals(written.labels(), read.labels());
  }

  @Test
  public void readsBomCrlfMultiwordsEmptyNodesAndSpacesInForms() throws IOException {
    String rows =
        """
        \uFEFF#~a~comment
        1 10~000 _ NUM _ _ 2 nsubj _ _
        2-3 won't _ _ _ _ _ _ _ SpaceAfter=No
        2 wo will AUX _ _ 0 root _ _
        3 n't not PART _ _ 2 advmod _ _
        3.1 go go VERB _ _ _ _ 2:conj _
        4 . . _ _ _ 2 punct _ _


        1 Hi hi INTJ _ _ 0 root _ _""";
    ConlluReader reader = reader(file(rows).replace("\n", "\r\n"));
    Sentence first = reader.next().annotated();
    assertEquals("10 000 won't.", first.text());
    assertArrayEquals(new String[] {"10 000", "will", "not", "."}, first.lemmas());
    assertArrayEquals(new int[] {1, Sentence.ROOT, 1, 1}, first.heads());
    assertEquals("Hi", reader.next().annotated().text());
    assertNull(reader.next());
  }

  @Test
  public void reparseKeepsTheTextAndNoAnnotation() throws IOException {
    String gold =
        """
        #~sent_id~=~1
        1 They gold X GOLD Gold=Yes 0 gold 0:gold Gold=Yes
        2-3 don't _ _ _ _ _ _ _ _
        2 do gold X GOLD Gold=Yes 1 gold 1:gold _
        3 n't gold X GOLD Gold=Yes 1 gold 1:gold _
        3.1 gold gold X GOLD _ _ _ 1:gold _
        4 know _ _ _ _ _ _ _ Gold=Yes|SpaceAfter=No
        5 . _ _ _ _ _ _ _ _

        #~the~end
        """;
    String expected =
        """
        #~sent_id~=~1
        1 They they PRON PRP _ 4 nsubj _ _
        2-3 don't _ _ _ _ _ _ _ _
        2 do do AUX VBP _ 4 aux _ _
        3 n't not PART RB _ 4 advmod _ _
        4 know know VERB VB _ 0 root _ SpaceAfter=No
        5 . . PUNCT . _ 4 punct _ _

        #~the~end

        """;
    assertEquals(file(expected), reparse(file(gold)));
    assertEquals("", reparse(""));
  }

  @Test
  public void namesTheBadLine() {
    String first = "1 a a X _ _ 0 root _ _\n";
    assertRefused("line 2 has 3 columns", first + "2 b b");
    assertRefused("line 2 has an empty column", first + "2  b X _ _ 1 dep _ _");
    assertRefused("line 2 has the ID 1", first + first);
    assertRefused("line 2 has the ID x", first + "x b b X _ _ 1 dep _ _");
    assertRefused("line 2 has the head 3", first + "2 b b X _ _ 3 dep _ _");
    assertRefused("line 2 has the head _", first + "2 b b X _ _ _ dep _ _");
    assertRefused("line 2 has the unknown UPOS NN", first + "2 b b NN _ _ 1 dep _ _");
    assertRefused("line 2 is part of a cycle", first + "2 b b X _ _ 2 dep _ _");
    assertRefused("line 1 has a bad multiword range", "1-2 ab _ _ _ _ _ _ _ _\n" + first);
  }
}
