import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.VocabularyEntry;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.WordSettings;
import org.relmine.core.text.StoredParses;
import org.relmine.core.vector.Vectors;
import org.relmine.core.words.ContentWords;
import org.relmine.core.words.SkipGram;
import org.relmine.core.words.TrainingText;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Result;

/**
 * Writes the content words of every eighth document, trains on nine tenths of them, and prints the
 * seconds from that file to vectors.
 *
 * <p>Arguments: RESULT WORK.
 */
final class WordVectors {
  private static final int EVERY = 8;
  private static final int MIN_COUNT = 5;
  private static final Setting.Source SETTINGS =
      Map.of(WordSettings.DIMENSIONS.property(), "512", WordSettings.EPOCHS.property(), "5")::get;

  public static void main(String[] args) throws IOException {
    Path work = Path.of(args[1]);
    writeText(Real.open(args[0]), work);
    double seconds =
        Real.seconds(() -> train(work.resolve("train.txt"), work.resolve("words.bin")));
    System.out.printf(Locale.ROOT, "%.1f%n", seconds);
  }

  private static void writeText(Result real, Path work) throws IOException {
    Configuration conf = new Configuration(real.conf());
    real.stages().forEach(stage -> stage.settings().forEach(conf::set));
    SideTables.setFolders(conf, JoinedBigrams.FOLDER, real.folders(PhrasesStage.JOINED));
    SideTables.setFolders(conf, EntityTable.FOLDER, real.folders(EntitiesStage.ENTITIES));
    EntityFinder entities = EntityTable.load(conf);
    List<ParsedDocument> documents = real.readAll(ParseStage.SENTENCES);
    try (Writer train = Files.newBufferedWriter(work.resolve("train.txt"));
        Writer test = Files.newBufferedWriter(work.resolve("test.txt"))) {
      for (int i = 0; i < documents.size(); i += EVERY) {
        for (Sentence sentence : StoredParses.unpack(documents.get(i))) {
          String line = String.join("\t", ContentWords.of(sentence, entities));
          (i / EVERY % 10 == 0 ? test : train)
              .write(line.replace(' ', '_').replace('\t', ' ') + "\n");
        }
      }
    }
  }

  private static void train(Path file, Path vectors) throws IOException {
    List<List<String>> sentences =
        Files.readAllLines(file).stream().map(line -> List.of(line.split(" "))).toList();
    Map<String, Long> counts = new HashMap<>();
    sentences.forEach(words -> words.forEach(word -> counts.merge(word, 1L, Long::sum)));
    List<VocabularyEntry> vocabulary = new ArrayList<>();
    counts.keySet().stream()
        .filter(word -> !word.isEmpty() && counts.get(word) >= MIN_COUNT)
        .sorted(Comparator.comparing(word -> -counts.get(word)))
        .forEach(
            word -> vocabulary.add(new VocabularyEntry(counts.get(word), word, vocabulary.size())));
    TrainingText text = new TrainingText(vocabulary);
    sentences.forEach(text::add);
    SkipGram model = new SkipGram(vocabulary, SETTINGS);
    model.train(text, Runtime.getRuntime().availableProcessors(), done -> {});
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(vectors))) {
      out.write((vocabulary.size() + " " + model.vector(0).length + "\n").getBytes(UTF_8));
      for (VocabularyEntry word : vocabulary) {
        out.write((word.getText() + " ").getBytes(UTF_8));
        out.write(Vectors.encode(model.vector(word.getId())).array());
      }
    }
  }
}
