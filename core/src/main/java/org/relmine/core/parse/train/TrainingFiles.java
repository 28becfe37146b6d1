package org.relmine.core.parse.train;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.relmine.core.InputException;
import org.relmine.core.parse.ConlluBlock;
import org.relmine.core.parse.ConlluReader;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.BunsetsuBlock;
import org.relmine.core.parse.japanese.KnpReader;

/** Reads treebanks and corpora (.jsonl), either of which may be gzipped. */
public final class TrainingFiles {
  private TrainingFiles() {}

  public static boolean isTreebank(Path file, String ending) {
    String name = file.toString().replaceFirst("\\.gz$", "");
    if (!name.endsWith(ending) && !name.endsWith(".jsonl")) {
      throw new InputException(file + " is of an unknown kind", "name it " + ending + " or .jsonl");
    }
    return name.endsWith(ending);
  }

  public static List<Sentence> conllu(Path file) throws IOException {
    List<Sentence> sentences = new ArrayList<>();
    try (BufferedReader in = open(file)) {
      ConlluReader reader = new ConlluReader(in);
      for (ConlluBlock block = reader.next(); block != null; block = reader.next()) {
        Sentence sentence = block.annotated();
        if (Arrays.stream(sentence.heads()).filter(head -> head == Sentence.ROOT).count() == 1) {
          sentences.add(sentence);
        }
      }
    } catch (InputException e) {
      throw new InputException("cannot read " + file, String.valueOf(e.getMessage()));
    }
    return sentences;
  }

  /** The sentences of a KNP file, without the asides and those whose heads are faulty. */
  public static List<Sentence> knp(Path file) throws IOException {
    List<Sentence> sentences = new ArrayList<>();
    try (BufferedReader in = open(file)) {
      KnpReader reader = new KnpReader(in);
      for (BunsetsuBlock block = reader.next(); block != null; block = reader.next()) {
        if (!block.aside() && block.droppedArcs() == 0) {
          sentences.add(block.sentence());
        }
      }
    } catch (InputException e) {
      throw e.in(file.toString());
    }
    return sentences;
  }

  public static void forEachParagraph(Path file, Consumer<String> action) throws IOException {
    try (BufferedReader in = open(file);
        MappingIterator<JsonNode> documents =
            new ObjectMapper().readerFor(JsonNode.class).readValues(in)) {
      while (documents.hasNextValue()) {
        documents.nextValue().path("text").asText().lines().forEach(action);
      }
    } catch (JsonProcessingException e) {
      throw new InputException(
          file + " is not JSON Lines: " + e.getOriginalMessage(),
          "give one object with a text field on each line");
    }
  }

  private static BufferedReader open(Path file) throws IOException {
    InputStream bytes = Files.newInputStream(file);
    InputStream plain = file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes;
    return new BufferedReader(new InputStreamReader(plain, StandardCharsets.UTF_8));
  }
}
