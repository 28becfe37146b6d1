package org.relmine.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.relmine.api.Explorer;
import org.relmine.api.Likeness;
import org.relmine.api.Verdict;
import org.relmine.core.InputException;
import org.relmine.core.pattern.Wordings;
import org.relmine.workflows.graph.Summaries;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = "Show what makes two wordings alike, or why a sentence gives a fact or none.")
final class ExplainCommand implements Callable<Integer> {
  @Mixin private ResultArgument source;
  @Mixin private Answer answer;

  @Parameters(
      index = "1",
      paramLabel = "TEXT",
      description = "A sentence, or the first of two wordings.")
  private String text;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "WORDING",
      description = "The second wording.")
  private @Nullable String other;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many shared pairs and entities to list (default: 10).")
  private int top = 10;

  @Override
  public Integer call() throws IOException {
    Explorer result = new Explorer(source.open());
    if (other != null) {
      return answer.give(result.compare(text, other, top), this::printLikeness);
    }
    if (text.isBlank()) {
      throw new InputException("the sentence is empty", "give a sentence, or two wordings");
    }
    int status = answer.give(result.explain(text), this::printVerdicts);
    if (Wordings.namesBoth(text)) {
      answer.note("That was read as a sentence. To compare wordings, give two.");
    }
    return status;
  }

  private void printLikeness(Likeness found) {
    answer.line("%s ~ %s", found.pattern(), found.other());
    answer.line(
        "%s",
        found.cosine() == null
            ? "One of them has no vector, so they have no cosine."
            : Summaries.format("Their cosine is %.3f.", found.cosine()));
    answer.line(
        "%s%s",
        found.relation() == null
            ? "They are not in one relation with X and Y in this order."
            : "Both are in the relation '" + found.relation() + "'.",
        found.sameMainWord() ? " They have the same main word." : "");
    answer.line("");
    answer.line("They share %s.", Answer.counted(found.pairs().total(), "entity pair"));
    if (found.pairs().total() > 0) {
      answer.line(" first  second  pair");
    }
    found
        .pairs()
        .top()
        .forEach(
            pair ->
                answer.line(
                    "%6d  %6d  (%s)",
                    pair.count(), pair.otherCount(), String.join(", ", pair.entities())));
    printEntities("X", found.xs());
    printEntities("Y", found.ys());
  }

  private void printEntities(String side, Likeness.Overlap shared) {
    if (shared.total() > 0) {
      answer.line(
          "As %s they share %,d: %s%s",
          side,
          shared.total(),
          String.join("; ", shared.top().stream().map(entity -> entity.entities().get(0)).toList()),
          shared.total() > top ? "; …" : "");
    }
  }

  private void printVerdicts(List<Verdict> verdicts) {
    String sentence = "";
    for (Verdict verdict : verdicts) {
      if (!verdict.sentence().equals(sentence)) {
        sentence = verdict.sentence();
        answer.line("%s", sentence);
      }
      String pattern =
          verdict.pattern().isEmpty()
              ? ""
              : Summaries.format(
                  " from '%s' of (%s, %s)", verdict.pattern(), verdict.x(), verdict.y());
      answer.line("  %s%s: %s.", verdict.fact() ? "A fact" : "No fact", pattern, verdict.reason());
      if (!verdict.pattern().isEmpty()) {
        answer.line(
            "    The result lists %s",
            verdict.listed().isEmpty() ? "nothing about these two." : "about these two:");
        verdict.listed().forEach(fact -> FactsCommand.print(fact, answer, "      "));
      }
    }
  }
}
