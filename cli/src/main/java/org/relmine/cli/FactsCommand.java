package org.relmine.cli;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.relmine.api.Explorer;
import org.relmine.api.FactList;
import org.relmine.api.Passage;
import org.relmine.api.StatedFact;
import org.relmine.cli.export.ExportFormat;
import org.relmine.cli.export.FactTables;
import org.relmine.core.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "facts",
    description =
        "List the facts of a relation or about an entity, with the sentences that state them.")
final class FactsCommand implements Callable<Integer> {
  private static final int SCREENFUL = 20;

  @Spec private CommandSpec spec;
  @Mixin private ResultArgument source;
  @Mixin private Answer answer;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "WHICH",
      description = "A wording, a relation's id or curated name, or else an entity.")
  private @Nullable String which;

  @Option(
      names = "--relation",
      paramLabel = "WHICH",
      description = "A relation's wording, id or curated name.")
  private @Nullable String relation;

  @Option(names = "--entity", paramLabel = "NAME", description = "An entity, in any letter case.")
  private @Nullable String entity;

  @Option(
      names = "--format",
      paramLabel = "tsv|csv|jsonl",
      description = "Write a table with the columns of 'export DIR facts'.")
  private @Nullable ExportFormat format;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many of the strongest to list (default: 20, or all in a table).")
  private @Nullable Integer top;

  @Override
  public Integer call() throws IOException {
    if (format != null && answer.isJson()) {
      throw new InputException("--json and --format each choose the output", "give one of them");
    }
    FactList found =
        search(
            new Explorer(source.open()),
            Objects.requireNonNullElse(top, format == null ? SCREENFUL : Explorer.MAX_TOP));
    if (format == null) {
      return answer.give(found, this::print);
    }
    FactTables.write(found.facts(), format, spec.commandLine().getOut());
    printTotal(found);
    return ExitCode.OK;
  }

  private FactList search(Explorer result, int most) throws IOException {
    if (which != null && relation != null && entity != null) {
      throw new InputException(
          "'" + which + "' is one name too many", "give a relation, an entity, or one of each");
    }
    if (which != null && relation == null && (entity != null || result.namesRelation(which))) {
      relation = which;
    } else if (which != null) {
      entity = which;
    }
    if (entity != null) {
      return relation == null
          ? result.factsAbout(entity, most)
          : result.factsAbout(entity, relation, most);
    }
    if (relation == null) {
      throw new InputException(
          "no relation or entity is named",
          "name one, or get all facts with 'relmine export DIR facts'");
    }
    return result.facts(relation, most);
  }

  private void print(FactList found) {
    found.facts().forEach(fact -> print(fact, answer, ""));
    printTotal(found);
  }

  private void printTotal(FactList found) {
    answer.note("%,d of %s", found.facts().size(), Answer.counted(found.total(), "fact"));
    if (!found.longerNames().isEmpty()) {
      answer.note("See also: %s", String.join("; ", found.longerNames()));
    }
  }

  static void print(StatedFact fact, Answer answer, String indent) {
    Passage best = fact.evidence().get(0);
    answer.line(
        "%s%s: (%s, %s)  confidence %.2f, %s",
        indent,
        fact.name(),
        fact.x(),
        fact.y(),
        fact.confidence(),
        Answer.counted(fact.count(), "sentence"));
    answer.line("%s    %s  [%s]", indent, best.sentence(), best.document());
  }
}
