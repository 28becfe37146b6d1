package org.relmine.workflows.words;

import static org.relmine.core.settings.WordSettings.EPOCHS;
import static org.relmine.core.settings.WordSettings.FILE;
import static org.relmine.core.settings.WordSettings.MAX;
import static org.relmine.core.settings.WordSettings.MIN_COUNT;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.WordVector;
import org.relmine.core.InputException;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.WordSettings;
import org.relmine.core.vector.Vectors;
import org.relmine.core.words.WordCount;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Table;

/** Gives entities, verbs and adverbs word vectors: trained on the corpus, or read from a file. */
public final class WordsStage extends DeclaredStage {
  public static final String NAME = "words";
  public static final Table<WordVector> VECTORS = new Table<>(NAME, "vectors", WordVector.class);

  public WordsStage() {
    super(
        NAME,
        List.of(ParseStage.NAME, PhrasesStage.NAME, EntitiesStage.NAME),
        List.of(VECTORS),
        Stream.concat(WordSettings.ALL.stream(), Stream.of(RunSettings.SEED)).toList());
  }

  @Override
  public boolean isNeeded(Setting.Source settings) {
    return JoinSettings.VECTORS.from(settings) == JoinSettings.VectorKind.WORDS;
  }

  @Override
  public String externalInputs(Configuration conf) throws IOException {
    Optional<String> file = FILE.from(conf::getRaw);
    return file.isEmpty() ? "" : new WordFile(conf, PathNames.parse(file.get())).identity();
  }

  @Override
  public void run(StageContext context) throws IOException {
    long sentences = ParseStage.sentences(context);
    context.settle(MIN_COUNT, WordSettings.minCountFor(sentences));
    context.settle(EPOCHS, WordSettings.epochsFor(sentences));
    Optional<String> file = FILE.from(context.conf()::getRaw);
    try (DataFileWriter<WordVector> out = context.create(VECTORS)) {
      WordSink sink =
          (text, entity, vector) -> {
            out.append(new WordVector(text, entity, Vectors.encode(vector)));
            context.add(WordCount.WORDS, 1);
            context.add(WordCount.ENTITIES, entity == EntityFinder.NO_ENTITY ? 0 : 1);
          };
      int dimensions =
          file.isEmpty()
              ? Training.run(context, sink)
              : new WordFile(context.conf(), PathNames.parse(file.get()))
                  .read(context.inputs(), sink);
      context.add(WordCount.WORD_DIMENSIONS, dimensions);
    }
    if (context.count(WordCount.ENTITIES) == 0) {
      throw new InputException(
          "no entity of the corpus has a word vector",
          file.isEmpty()
              ? "give more text, or lower words.min-count"
              : "give a words.file in the corpus's language");
    }
  }

  @Override
  public String summary(Manifest manifest) {
    String vectors =
        Summaries.format(
            "vectors of %,d dimensions for %,d entities",
            manifest.count(WordCount.WORD_DIMENSIONS), manifest.count(WordCount.ENTITIES));
    return vectors
        + manifest
            .setting(FILE)
            .map(file -> ", from " + file)
            .orElseGet(
                () ->
                    Summaries.format(" in %d epochs over ", manifest.setting(EPOCHS))
                        + Summaries.keptAndDropped(manifest, "words", MIN_COUNT, MAX));
  }
}
