package org.relmine.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.relmine.api.Explorer;
import org.relmine.api.Similar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "similar", description = "List the wordings that mean the same as a given one.")
final class SimilarCommand implements Callable<Integer> {
  @Mixin private ResultArgument source;
  @Mixin private Answer answer;

  @Parameters(
      index = "1",
      paramLabel = "WORDING",
      description = "Such as \"X wrote Y\", in any tense.")
  private String wording;

  @Option(names = "--top", paramLabel = "N", description = "How many to list (default: 10).")
  private int top = 10;

  @Option(names = "--paths", description = "Show each wording's dependency path.")
  private boolean paths;

  @Override
  public Integer call() throws IOException {
    return answer.give(new Explorer(source.open()).similar(wording, top), this::print);
  }

  private void print(Similar found) {
    answer.note(
        "%s similar to %s (%s)",
        found.similar().isEmpty() ? "No wording is" : "Wordings",
        describe(found.pattern(), found.path()),
        Answer.counted(found.count(), "mention"));
    answer.line("score  cosine  mentions  implies  implied  wording");
    for (Similar.Rewording other : found.similar()) {
      answer.line(
          "%5.3f  %6.3f  %8d  %7.3f  %7.3f  %s",
          other.score(),
          other.cosine(),
          other.count(),
          other.implies(),
          other.implied(),
          describe(other.pattern(), other.path()));
    }
  }

  private String describe(String pattern, String path) {
    return paths ? pattern + "  [ " + path + " ]" : pattern;
  }
}
