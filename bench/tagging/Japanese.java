import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.Label;
import org.relmine.avro.TagCount;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Settings.Preset;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.Scores;
import org.relmine.core.tag.Tagger;
import org.relmine.core.tag.TokenFeatures;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import org.relmine.workflows.tagger.TaggerFolder;

/**
 * Scores and times the default tagger on the Japanese sets, and writes their tokens for the peer.
 *
 * <p>Arguments: DATA WORK.
 */
final class Japanese {
  private static final int PASSES = 3;

  public static void main(String[] args) throws IOException {
    Lab lab = Lab.of("ja", Path.of(args[0]), Path.of(args[1]));
    Result model = lab.train(lab.sets(), "train", Preset.DEFAULT);
    Configuration conf = new Configuration(model.conf());
    TaggerFolder.open(new ResultStore(conf, model.root())).giveTo(conf);
    Tagger tagger = TaggerTables.tagger(conf);
    for (String analysis : List.of("given", "own")) {
      String setting = "parse.analysis=" + analysis;
      List<TagCount> counts = lab.score(model, lab.sets(), "test", setting, "score.all-tags=true");
      for (String set : lab.sets()) {
        Scores scores =
            Scores.of(counts.stream().filter(c -> Lab.set(c.getSource()).equals(set)).toList());
        System.out.printf(Locale.ROOT, "relmine F1 %.3f on %s-%s%n", scores.f1(), set, analysis);
        write(
            lab.examples(List.of(set), "test", setting),
            lab.work().resolve(set + "-" + analysis + ".tsv"));
      }
      List<Example> training = lab.examples(lab.sets(), "train", setting);
      write(training, lab.work().resolve("train-" + analysis + ".tsv"));
      time(tagger, training);
    }
  }

  /** Passes over the training text, warm-up included, each with an empty cache of words. */
  private static void time(Tagger tagger, List<Example> examples) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    long spans = 0;
    for (int pass = 0; pass < PASSES; pass++) {
      TokenFeatures features = new TokenFeatures(tagger.training());
      for (Example example : examples) {
        boolean given = example.document().getGiven();
        spans += tagger.spans(tagger.score(example.sentences(), features, given)).size();
      }
    }
    double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
    long tokens = PASSES * examples.stream().mapToLong(example -> example.features().length).sum();
    System.out.printf(
        Locale.ROOT,
        "relmine tags %,.0f tokens a CPU second (%,d spans)%n",
        tokens / seconds,
        spans);
  }

  private static void write(List<Example> examples, Path file) throws IOException {
    StringBuilder columns = new StringBuilder();
    for (Example example : examples) {
      String[] tags = new String[example.features().length];
      Arrays.fill(tags, "O");
      for (Label label : example.labels()) {
        Arrays.fill(tags, label.getStart(), label.getEnd(), "I-" + label.getTag());
        tags[label.getStart()] = "B-" + label.getTag();
      }
      int next = 0;
      for (Sentence sentence : example.sentences()) {
        for (int token = 0; token < sentence.size(); token++) {
          columns
              .append(String.join("\t", sentence.form(token), sentence.tags()[token], tags[next++]))
              .append('\n');
        }
        columns.append(sentence.size() > 0 ? "\n" : "");
      }
    }
    Files.writeString(file, columns);
  }
}
