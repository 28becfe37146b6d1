import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.relmine.avro.TagCount;
import org.relmine.core.settings.Settings;
import org.relmine.core.settings.Settings.Preset;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.TrainingSet;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.InputFiles;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import org.relmine.workflows.store.Table;
import org.relmine.workflows.tagger.Evaluation;
import org.relmine.workflows.tagger.TaggerFolder;
import org.relmine.workflows.tagger.TaggerWorkflows;

/** Trains and scores taggers on one language's sets, through the same stages as the commands. */
record Lab(String name, String ending, String tags, List<String> sets, Path data, Path work) {
  private static final Progress QUIET = new Progress() {};
  private static final String ENGLISH_TAGS =
      "Component=TECHNOLOGY,System=TECHNOLOGY,Material=TECHNOLOGY,Method=TECHNOLOGY,"
          + "Attribution=ATTRIBUTE,Measure=ATTRIBUTE,Metric=ATTRIBUTE,MeasuredProperty=ATTRIBUTE,"
          + "Value=VALUE,Quantity=VALUE";

  static Lab of(String language, Path data, Path work) {
    return language.equals("en")
        ? new Lab(
            "en", ".jsonl", ENGLISH_TAGS, List.of("patents", "scierc", "measeval"), data, work)
        : new Lab("ja", ".knp", "*", List.of("web", "wikipedia"), data, work);
  }

  /** The set that a source's file belongs to. */
  static String set(String source) {
    return Path.of(source).getParent().getFileName().toString();
  }

  Result train(List<String> some, String split, Preset preset, String... settings)
      throws IOException {
    return run("train", some, split, preset, settings);
  }

  List<Example> examples(List<String> some, String split, String... settings) throws IOException {
    return examples(run("features", some, split, Preset.DEFAULT, settings)).examples();
  }

  static TrainingSet examples(Result result) throws IOException {
    return TaggerTables.training(
        result.conf(),
        result.folder(new Table<>("features", "features", Object.class)),
        result.folder(new Table<>("parse", "sources", Object.class)));
  }

  /** Runs the stages of training up to the named one. */
  Result run(String last, List<String> some, String split, Preset preset, String... settings)
      throws IOException {
    LocalRunner runner =
        new LocalRunner(new Settings(Workflow.TAGGER_TRAIN.settings(), preset, values(settings)));
    List<Stage> stages =
        TaggerWorkflows.training(InputFiles.list(runner.conf(), files(some, split)));
    int count = stages.stream().map(Stage::name).toList().indexOf(last) + 1;
    return runner.run(stages.subList(0, count), folder(last, some, split), QUIET);
  }

  List<TagCount> score(Result model, List<String> some, String split, String... settings)
      throws IOException {
    TaggerFolder tagger = TaggerFolder.open(new ResultStore(model.conf(), model.root()));
    return evaluation(some, split, Preset.DEFAULT).of(tagger, values(settings)).counts();
  }

  /** The paper's method, on the samples. */
  List<TagCount> crossValidate(List<String> some, int folds, String... settings)
      throws IOException {
    return evaluation(some, "sample", Preset.PAPER)
        .crossValidated(folds, values(settings))
        .counts();
  }

  private Evaluation evaluation(List<String> some, String split, Preset preset) {
    return new Evaluation(files(some, split), folder("scores", some, split), preset, QUIET);
  }

  private List<String> files(List<String> some, String split) {
    return some.stream().map(set -> data.resolve(set).resolve(split + ending).toString()).toList();
  }

  private org.apache.hadoop.fs.Path folder(String use, List<String> some, String split) {
    return new org.apache.hadoop.fs.Path(
        work.resolve(use + "-" + String.join("-", some) + "-" + split).toUri());
  }

  private Map<String, String> values(String... settings) {
    Map<String, String> values = new LinkedHashMap<>(Map.of("parse.tags", tags));
    for (String setting : settings) {
      values.put(setting.split("=")[0], setting.split("=")[1]);
    }
    return values;
  }

  static void table(String title, String... columns) {
    System.out.printf("%n%s%n%n", title);
    row((Object[]) columns);
    System.out.println("| --- ".repeat(columns.length) + "|");
  }

  /** Shares are printed as percentages. */
  static void row(Object... cells) {
    List<String> texts = new ArrayList<>();
    for (Object cell : cells) {
      texts.add(
          cell instanceof Double share
              ? String.format(Locale.ROOT, "%.1f", 100 * share)
              : cell.toString());
    }
    System.out.println("| " + String.join(" | ", texts) + " |");
  }
}
