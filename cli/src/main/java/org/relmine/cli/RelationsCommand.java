package org.relmine.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.relmine.api.Explorer;
import org.relmine.api.Relation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "relations",
    description = "List the largest relations, or show one with all its wordings.")
final class RelationsCommand implements Callable<Integer> {
  private static final int REWORDINGS = 3;

  @Mixin private ResultArgument source;
  @Mixin private Answer answer;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "WHICH",
      description =
          "A relation's wording, id or curated name; or words to look for in all wordings.")
  private String which = "";

  @Option(names = "--top", paramLabel = "N", description = "How many to list (default: 20).")
  private int top = 20;

  @Override
  public Integer call() throws IOException {
    Explorer result = new Explorer(source.open());
    if (result.namesRelation(which)) {
      return answer.give(List.of(result.relation(which)), one -> printWordings(one.get(0)));
    }
    List<Relation> found = result.relations().stream().filter(this::matches).toList();
    return answer.give(
        found.stream().limit(Explorer.checked(top)).toList(),
        listed -> printList(listed, found.size()));
  }

  private boolean matches(Relation relation) {
    return isWanted(relation.name())
        || relation.wordings().stream().anyMatch(wording -> isWanted(wording.pattern()));
  }

  private boolean isWanted(String wording) {
    return which.isEmpty()
        || wording.toLowerCase(Locale.ROOT).contains(which.toLowerCase(Locale.ROOT));
  }

  private void printList(List<Relation> relations, int total) {
    answer.line("    id     facts  name and rewordings");
    for (Relation relation : relations) {
      answer.line(
          "%6d  %,8d  %s%s",
          relation.relation(),
          relation.facts(),
          relation.name(),
          relation.wordings().stream()
              .map(Relation.Wording::pattern)
              .filter(
                  wording ->
                      !wording.equals(relation.name())
                          && (isWanted(relation.name()) || isWanted(wording)))
              .limit(REWORDINGS)
              .map(wording -> " ~ " + wording)
              .collect(joining()));
    }
    answer.note(
        "%,d of %s%s",
        relations.size(),
        Answer.counted(total, "relation"),
        which.isEmpty() ? "" : " with '" + which + "' in a wording");
  }

  private void printWordings(Relation relation) {
    answer.note(
        "Relation %d, %s: %s%s",
        relation.relation(),
        relation.name(),
        Answer.counted(relation.facts(), "fact"),
        relation.example().isEmpty()
            ? ""
            : ", such as (" + String.join(", ", relation.example()) + ")");
    answer.line("mentions    fit  wording");
    relation
        .wordings()
        .forEach(
            wording ->
                answer.line("%8d  %5.3f  %s", wording.count(), wording.fit(), wording.pattern()));
  }
}
