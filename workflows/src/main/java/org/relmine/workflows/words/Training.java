package org.relmine.workflows.words;

import static org.relmine.core.settings.WordSettings.DIMENSIONS;
import static org.relmine.core.settings.WordSettings.MAX;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.relmine.avro.VocabularyEntry;
import org.relmine.avro.WordSequence;
import org.relmine.core.InputException;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.words.SkipGram;
import org.relmine.core.words.TrainingText;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.words.WordMapper;
import org.relmine.mappers.words.WordSequenceMapper;
import org.relmine.reducers.table.DistinctSentenceReducer;
import org.relmine.reducers.words.VocabularyReducer;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.Heap;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.Ranking;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;

/** Prepares the text and the vocabulary in jobs, and runs skip-gram in this process. */
final class Training {
  /** Hours of training at 512 dimensions. */
  static final long MAX_SENTENCES = 100_000_000;

  private Training() {}

  /** Returns the number of dimensions. */
  static int run(StageContext context, WordSink out) throws IOException {
    long sentences = ParseStage.sentences(context);
    if (sentences > MAX_SENTENCES) {
      throw new InputException(
          Summaries.format(
              "word vectors are trained in one process, on at most %,d sentences, and the corpus has %,d",
              MAX_SENTENCES, sentences),
          "train them on a part of it, export its words, and give that file as words.file");
    }
    Path sequences = context.temporary("sequences");
    EntitiesStage.overSentences(context, "sequences")
        .map(WordSequenceMapper.class)
        .shuffle(LongWritable.class, WordSequence.class)
        .reduce(DistinctSentenceReducer.class)
        .write(WordSequence.class, sequences)
        .run();
    List<VocabularyEntry> vocabulary = vocabulary(context, sequences);
    int dimensions = context.get(DIMENSIONS);
    long occurrences = vocabulary.stream().mapToLong(VocabularyEntry::getCount).sum();
    Heap.require(
        SkipGram.bytesNeeded(vocabulary.size(), occurrences, dimensions),
        Summaries.format("training %,d words of %,d dimensions", vocabulary.size(), dimensions),
        "or lower words.max or words.dimensions");

    TrainingText text = new TrainingText(vocabulary);
    AvroFolders.merge(
        context.conf(),
        List.of(sequences),
        WordSequence.class,
        Comparator.comparingLong(WordSequence::getDigest),
        sequence -> text.add(sequence.getWords()));
    SkipGram model = new SkipGram(vocabulary, context.conf()::get);
    model.train(text, Parallelism.threads(context.conf()), done -> context.advance("train", done));

    Int2IntMap entities = new Int2IntOpenHashMap();
    context
        .inputs()
        .forEach(
            EntitiesStage.ENTITIES,
            entity -> entities.put(text.id(entity.getText()), entity.getId()));
    for (VocabularyEntry word : vocabulary) {
      int entity = entities.getOrDefault(word.getId(), EntityFinder.NO_ENTITY);
      out.append(word.getText(), entity, model.vector(word.getId()));
    }
    return dimensions;
  }

  private static List<VocabularyEntry> vocabulary(StageContext context, Path sequences)
      throws IOException {
    Path counted = context.temporary("counted");
    Path ranked = context.temporary("ranked");
    context
        .job("count")
        .read(WordSequence.class, sequences)
        .map(WordMapper.class)
        .shuffle(Text.class, LongWritable.class)
        .reduce(VocabularyReducer.class)
        .write(VocabularyEntry.class, counted)
        .run();
    Ranking.of(context, "rank", VocabularyEntry.class, counted, MAX)
        .write(VocabularyEntry.class, ranked)
        .run();
    return AvroFolders.readAll(context.conf(), ranked, VocabularyEntry.class);
  }
}
