package org.relmine.cli;

import static org.relmine.workflows.graph.Summaries.format;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.core.InputException;
import org.relmine.core.pattern.PatternIndex;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.vector.Inclusion;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "similar", description = "List the wordings that mean the same as a given one.")
final class SimilarCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ResultArgument source;

  @Parameters(index = "1", paramLabel = "WORDING", description = "Such as \"X wrote Y\".")
  private String wording;

  @Option(names = "--top", paramLabel = "N", description = "How many to list (default: 10).")
  private int top = 10;

  @Option(names = "--paths", description = "Show each wording's dependency path.")
  private boolean paths;

  @Override
  public Integer call() throws IOException {
    if (top < 1) {
      throw new InputException("--top cannot be " + top, "give a number from 1");
    }
    Result result = source.open();
    List<Pattern> patterns = result.readAll(PatternsStage.PATTERNS);
    PatternIndex.Match match =
        new PatternIndex(patterns, result)
            .find(wording)
            .orElseThrow(
                () ->
                    new InputException(
                        "'" + wording + "' is not among this result's patterns",
                        "list them with 'relmine export DIR patterns'"));
    List<Neighbour> neighbours =
        result
            .first(JoinStage.NEIGHBOURS, row -> row.getPattern() == match.pattern().getId())
            .map(Neighbours::getNeighbours)
            .orElse(List.of());
    spec.commandLine()
        .getErr()
        .println(
            format(
                "%s similar to %s (%,d mentions)",
                neighbours.isEmpty() ? "No wording is" : "Wordings",
                describe(match.pattern(), match.inverse()),
                match.pattern().getCount()));
    spec.commandLine().getErr().flush();
    PrintWriter out = spec.commandLine().getOut();
    List<Neighbour> listed = neighbours.subList(0, Math.min(top, neighbours.size()));
    int id = match.pattern().getId();
    Set<Integer> others = listed.stream().map(Neighbour::getOther).collect(Collectors.toSet());
    Inclusion implications = PmiStage.inclusion(result, row -> row == id || others.contains(row));
    out.println("score  cosine  mentions  implies  implied  wording");
    for (Neighbour neighbour : listed) {
      Pattern other = patterns.get(neighbour.getOther());
      out.println(
          format(
              "%5.3f  %6.3f  %8d  %7.3f  %7.3f  %s",
              neighbour.getScore(),
              neighbour.getCosine(),
              other.getCount(),
              implications.of(id, other.getId(), neighbour.getInverse()),
              implications.of(other.getId(), id, neighbour.getInverse()),
              describe(other, neighbour.getInverse() != match.inverse())));
    }
    return ExitCode.OK;
  }

  private String describe(Pattern pattern, boolean inverse) {
    String path = paths ? "  [ " + pattern.getPhrasing().getPath() + " ]" : "";
    return Wordings.ordered(pattern.getPhrasing().getWording() + path, inverse);
  }
}
