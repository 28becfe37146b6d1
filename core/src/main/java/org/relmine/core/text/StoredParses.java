package org.relmine.core.text;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.io.BinaryData;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.ParsedSentence;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** The compact form of parses that {@link ParsedSentence} describes: about 8 bytes a token. */
public final class StoredParses {
  private static final int LEMMA_IS_FORM = -1;
  private static final int MAX_TOKEN_BYTES = 7 * 5;

  private StoredParses() {}

  public static ParsedDocument pack(String id, List<Sentence> sentences) {
    var symbols = new Object2IntLinkedOpenHashMap<String>();
    symbols.defaultReturnValue(-1);
    List<ParsedSentence> packed = new ArrayList<>(sentences.size());
    for (Sentence sentence : sentences) {
      byte[] bytes = new byte[sentence.size() * MAX_TOKEN_BYTES];
      int length = 0;
      int lastEnd = 0;
      for (int token = 0; token < sentence.size(); token++) {
        int start = sentence.starts()[token];
        int width = sentence.ends()[token] - start;
        String lemma = sentence.lemmas()[token];
        boolean isForm = lemma.length() == width && sentence.text().startsWith(lemma, start);
        int[] fields = {
          start - lastEnd,
          width,
          isForm ? LEMMA_IS_FORM : symbol(symbols, lemma),
          symbol(symbols, sentence.partsOfSpeech()[token].name()),
          symbol(symbols, sentence.tags()[token]),
          symbol(symbols, sentence.labels()[token]),
          sentence.heads()[token] - token
        };
        for (int field : fields) {
          length += BinaryData.encodeInt(field, bytes, length);
        }
        lastEnd = start + width;
      }
      ByteBuffer tokens = ByteBuffer.wrap(Arrays.copyOf(bytes, length));
      packed.add(new ParsedSentence(sentence.text(), sentence.size(), tokens));
    }
    return new ParsedDocument(id, new ArrayList<>(symbols.keySet()), packed, null);
  }

  public static List<Sentence> unpack(ParsedDocument document) throws IOException {
    String[] symbols = document.getSymbols().toArray(String[]::new);
    PartOfSpeech[] kinds = new PartOfSpeech[symbols.length];
    List<Sentence> sentences = new ArrayList<>(document.getSentences().size());
    for (ParsedSentence stored : document.getSentences()) {
      sentences.add(unpack(stored, symbols, kinds));
    }
    return sentences;
  }

  /** The kinds are those symbols that have been read as parts of speech so far. */
  private static Sentence unpack(ParsedSentence stored, String[] symbols, PartOfSpeech[] kinds)
      throws IOException {
    int size = stored.getSize();
    Sentence sentence =
        new Sentence(
            stored.getText(),
            new int[size],
            new int[size],
            new String[size],
            new PartOfSpeech[size],
            new String[size],
            new int[size],
            new String[size]);
    ByteBuffer bytes = stored.getTokens();
    BinaryDecoder in =
        DecoderFactory.get()
            .binaryDecoder(
                bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining(), null);
    int end = 0;
    for (int token = 0; token < size; token++) {
      sentence.starts()[token] = end + in.readInt();
      end = sentence.starts()[token] + in.readInt();
      sentence.ends()[token] = end;
      int lemma = in.readInt();
      sentence.lemmas()[token] = lemma == LEMMA_IS_FORM ? sentence.form(token) : symbols[lemma];
      int kind = in.readInt();
      if (kinds[kind] == null) {
        kinds[kind] = PartOfSpeech.valueOf(symbols[kind]);
      }
      sentence.partsOfSpeech()[token] = kinds[kind];
      sentence.tags()[token] = symbols[in.readInt()];
      sentence.labels()[token] = symbols[in.readInt()];
      sentence.heads()[token] = token + in.readInt();
    }
    return sentence;
  }

  private static int symbol(Object2IntLinkedOpenHashMap<String> symbols, String text) {
    int known = symbols.putIfAbsent(text, symbols.size());
    return known < 0 ? symbols.size() - 1 : known;
  }
}
