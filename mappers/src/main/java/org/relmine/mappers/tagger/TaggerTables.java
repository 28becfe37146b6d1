package org.relmine.mappers.tagger;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.avro.file.DataFileStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.FeaturedDocument;
import org.relmine.avro.LabelSource;
import org.relmine.avro.TagRule;
import org.relmine.avro.TaggerModel;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.TaggedRuns;
import org.relmine.core.tag.Tagger;
import org.relmine.core.tag.TrainingSet;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** The side tables of the tagger's tasks, by the properties that name their folders. */
public final class TaggerTables {
  public static final String SOURCES = "relmine.table.sources";
  public static final String FEATURES = "relmine.table.features";
  public static final String CLUSTERINGS = "relmine.table.clusterings";
  public static final String MODEL = "relmine.table.model";
  public static final String RULES = "relmine.table.rules";

  private TaggerTables() {}

  /** The tags that each source uses. */
  static Map<String, Set<String>> sources(Configuration conf, Path folder) throws IOException {
    return AvroFolders.readAll(conf, folder, LabelSource.class).stream()
        .collect(Collectors.toMap(LabelSource::getName, source -> Set.copyOf(source.getTags())));
  }

  /** The documents that the settings do not leave out. */
  public static TrainingSet training(Configuration conf, Path features, Path sources)
      throws IOException {
    // The path tells the folds of one table apart.
    Path fold =
        new Path(
            features,
            TaggerSettings.FOLD.text(conf::get) + "-" + TaggerSettings.FOLDS.text(conf::get));
    return SideTables.shared(
        TrainingSet.class, fold, () -> load(conf, features, sources(conf, sources)));
  }

  private static TrainingSet load(Configuration conf, Path features, Map<String, Set<String>> known)
      throws IOException {
    List<Example> examples = new ArrayList<>();
    for (FileStatus file : AvroFolders.files(conf, features)) {
      try (DataFileStream<FeaturedDocument> records =
          AvroFolders.open(conf, file.getPath(), FeaturedDocument.class)) {
        for (FeaturedDocument stored : records) {
          Set<String> tags = known.getOrDefault(stored.getDocument().getSource(), Set.of());
          if (!tags.isEmpty() && !Example.isLeftOut(stored.getDocument(), conf::get)) {
            examples.add(Example.of(stored, tags));
          }
        }
      }
    }
    examples.sort(Comparator.comparing(Example::document, Example.ORDER));
    return new TrainingSet(examples);
  }

  /** The language's nouns, or the spans of the run's tagger. */
  public static NounRuns nounRuns(Configuration conf) throws IOException {
    return ParseSettings.TAGGER.from(conf::getRaw).isEmpty()
        ? NounRuns.of(conf::get)
        : new TaggedRuns(tagger(conf));
  }

  public static Tagger tagger(Configuration conf) throws IOException {
    Path rules = SideTables.folder(conf, RULES);
    TaggerModel model =
        AvroFolders.readAll(conf, SideTables.folder(conf, MODEL), TaggerModel.class).get(0);
    // A tagger holds the settings of applying too.
    Path use =
        new Path(
            rules,
            TaggerSettings.THRESHOLD.text(conf::get)
                + "-"
                + TaggerSettings.EFFECT_GAP.text(conf::get));
    return SideTables.shared(
        Tagger.class,
        use,
        () -> new Tagger(model, AvroFolders.readAll(conf, rules, TagRule.class), conf::get));
  }
}
