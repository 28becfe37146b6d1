package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.cli.evaluate.Candidates;
import org.relmine.cli.evaluate.Evaluation;
import org.relmine.cli.evaluate.LabelFile;
import org.relmine.cli.evaluate.PairScorer;
import org.relmine.cli.evaluate.Report;
import org.relmine.core.InputException;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "evaluate",
    description = "Measure results against labelled pairs of wordings, or list pairs to label.")
final class EvaluateCommand implements Callable<Integer> {
  private static final String PLOT = "precision-recall.svg";

  @Spec private CommandSpec spec;
  @Mixin private ResultArgument source;

  @Parameters(
      index = "1..*",
      paramLabel = "OTHER",
      description = "More output folders, to compare with the first.")
  private List<Path> others = new ArrayList<>();

  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      description = "Two wordings and a label in each row: yes or no, 1 or 0, or a grade.")
  private java.nio.file.@Nullable Path pairs;

  @Option(
      names = "--score",
      paramLabel = "NAME",
      description =
          "cosine (default), or implies: how far a row's first wording implies its second.")
  private PairScorer.Score score = PairScorer.Score.COSINE;

  @Option(
      names = "--true-from",
      paramLabel = "GRADE",
      description = "The least grade of a true pair (default: any above the middle of the scale).")
  private @Nullable Double trueFrom;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      description = "Where to write the plot (default: DIR/" + PLOT + ").")
  private @Nullable Path plot;

  @Option(
      names = "--curves",
      paramLabel = "FILE",
      description = "Also write every point of the curves, as TSV.")
  private @Nullable Path curves;

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description =
          "Instead, list N pairs of wordings that share many entity pairs, to be labelled.")
  private @Nullable Integer candidates;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    if (pairs != null && candidates == null) {
      evaluate(new LabelFile(pairs), out);
    } else if (pairs == null && candidates != null && candidates > 0 && others.isEmpty()) {
      Candidates.write(source.open(), candidates, out);
    } else {
      throw new InputException(
          "evaluate does one of two things",
          "give --pairs FILE, or one folder and --candidates N from 1");
    }
    return ExitCode.OK;
  }

  private void evaluate(LabelFile labels, PrintWriter out) throws IOException {
    List<Result> results = new ArrayList<>(List.of(source.open()));
    for (Path other : others) {
      results.add(source.open(other));
    }
    boolean namesDiffer =
        results.stream().map(result -> result.root().getName()).distinct().count()
            == results.size();
    PairScorer scorer = new PairScorer(labels, score);
    Map<String, double[]> scores = new LinkedHashMap<>();
    for (Result result : results) {
      scores.put(
          namesDiffer ? result.root().getName() : PathNames.of(result.root()),
          scorer.scores(result));
    }
    Report report = new Report(new Evaluation(labels.pairs(), scores, trueFrom));
    report.print(out);
    out.flush();
    PrintWriter err = spec.commandLine().getErr();
    if (labels.unlabelled() > 0) {
      err.println(Summaries.format("Rows left out for want of a label: %,d", labels.unlabelled()));
    }
    Result first = results.get(0);
    err.println(
        "Plot: "
            + write(
                first.conf(), plot == null ? new Path(first.root(), PLOT) : plot, report.svg()));
    if (curves != null) {
      StringWriter points = new StringWriter();
      report.writeCurves(points);
      err.println("Curves: " + write(first.conf(), curves, points.toString()));
    }
  }

  /** A path with no scheme is local. Returns the file's full name. */
  private String write(Configuration conf, Path file, String text) throws IOException {
    FileSystem fs =
        file.toUri().getScheme() == null ? FileSystem.getLocal(conf) : file.getFileSystem(conf);
    String name = PathNames.of(fs.makeQualified(file));
    if (pairs != null && pairs.toAbsolutePath().normalize().toString().equals(name)) {
      throw new InputException(name + " holds the labels", "name another file to write");
    }
    try (OutputStream out = fs.create(file)) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new InputException(
          "cannot write " + name + " (" + PathNames.reason(e) + ")",
          "give another file with --plot or --curves");
    }
    return name;
  }
}
