package org.relmine.cli.export;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.relmine.avro.Argument;
import org.relmine.avro.Bigram;
import org.relmine.avro.Fact;
import org.relmine.avro.Mention;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternRow;
import org.relmine.avro.RelationPattern;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.count.Words;
import org.relmine.core.curate.EntityFilter;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.vector.Inclusion;
import org.relmine.mappers.entities.EntityTexts;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/** The rows of each {@link ExportTable}, in an order that does not depend on the part files. */
final class TableRows {
  private TableRows() {}

  static void facts(Result result, TableWriter out) throws IOException {
    result.merge(
        RelationsStage.FACTS,
        comparing(Fact::getKey),
        fact ->
            out.row(
                fact.getKey().getRelation(),
                fact.getName(),
                fact.getX(),
                fact.getY(),
                fact.getCount(),
                fact.getConfidence(),
                fact.getDocument(),
                fact.getSentence()));
  }

  static void relations(Result result, TableWriter out) throws IOException {
    List<RelationPattern> members = result.readAll(RelationsStage.RELATIONS);
    members.sort(comparingInt(RelationPattern::getRelation));
    for (RelationPattern member : members) {
      out.row(
          member.getRelation(),
          member.getName(),
          member.getWording(),
          member.getCount(),
          member.getFit());
    }
  }

  static void mentions(Result result, TableWriter out) throws IOException {
    EntityTexts entities = entityTexts(result);
    Map<String, String> wordings = new HashMap<>();
    result.forEach(
        PatternsStage.PATTERNS,
        pattern ->
            wordings.put(pattern.getPhrasing().getKey(), pattern.getPhrasing().getWording()));
    RelationIndex relations = RelationsStage.index(result);
    EntityFilter filter = Curation.entityFilter(result);
    result.forEach(
        PatternsStage.MENTIONS,
        sentence -> {
          for (Mention mention : sentence.getMentions()) {
            String key = mention.getPhrasing().getKey();
            RelationIndex.Statement statement =
                relations
                    .find(mention)
                    .filter(
                        found ->
                            filter.admits(
                                entities.get(found.fact().getX()),
                                entities.get(found.fact().getY())))
                    .orElse(null);
            boolean inverse = statement != null && statement.inverse();
            Argument x = inverse ? mention.getY() : mention.getX();
            Argument y = inverse ? mention.getX() : mention.getY();
            String text = sentence.getSentence();
            out.row(
                sentence.getDocument(),
                text,
                entities.get(x.getEntity()),
                entities.get(y.getEntity()),
                Wordings.ordered(
                    wordings.getOrDefault(key, mention.getPhrasing().getWording()), inverse),
                statement == null ? TableWriter.Blank.CELL : statement.fact().getRelation(),
                text.codePointCount(0, x.getStart()),
                text.codePointCount(0, x.getEnd()),
                text.codePointCount(0, y.getStart()),
                text.codePointCount(0, y.getEnd()),
                statement == null ? TableWriter.Blank.CELL : statement.confidence(),
                sentence.getContext());
          }
        });
  }

  static void similar(Result result, TableWriter out) throws IOException {
    List<Pattern> patterns = result.readAll(PatternsStage.PATTERNS);
    Inclusion implications = PmiStage.inclusion(result, any -> true);
    result.merge(
        JoinStage.NEIGHBOURS,
        comparingInt(Neighbours::getPattern),
        row -> {
          for (Neighbour neighbour : row.getNeighbours()) {
            String other = patterns.get(neighbour.getOther()).getPhrasing().getWording();
            out.row(
                patterns.get(row.getPattern()).getPhrasing().getWording(),
                Wordings.ordered(other, neighbour.getInverse()),
                neighbour.getCosine(),
                neighbour.getScore(),
                implications.of(row.getPattern(), neighbour.getOther(), neighbour.getInverse()),
                implications.of(neighbour.getOther(), row.getPattern(), neighbour.getInverse()));
          }
        });
  }

  static void patterns(Result result, TableWriter out) throws IOException {
    result.forEach(
        PatternsStage.PATTERNS,
        p -> out.row(p.getPhrasing().getWording(), p.getCount(), p.getPhrasing().getPath()));
  }

  static void weights(Result result, TableWriter out) throws IOException {
    List<Pattern> patterns = result.readAll(PatternsStage.PATTERNS);
    result.merge(
        PmiStage.ROWS,
        comparingInt(PatternRow::getPattern),
        row -> {
          String wording = patterns.get(row.getPattern()).getPhrasing().getWording();
          for (int i = 0; i < row.getColumns().size(); i++) {
            out.row(wording, row.getColumns().get(i), row.getWeights().get(i));
          }
        });
  }

  static void pairs(Result result, TableWriter out) throws IOException {
    EntityTexts entities = entityTexts(result);
    result.forEach(
        PairsStage.PAIRS,
        p -> out.row(entities.get(p.getFirst()), entities.get(p.getSecond()), p.getCount()));
  }

  static void entities(Result result, TableWriter out) throws IOException {
    result.forEach(EntitiesStage.ENTITIES, entity -> out.row(entity.getText(), entity.getCount()));
  }

  static void phrases(Result result, TableWriter out) throws IOException {
    result.merge(
        PhrasesStage.CANDIDATES,
        comparingInt(Bigram::getPass)
            .thenComparing(b -> new Text(b.getLeft() + Words.SEPARATOR + b.getRight())),
        bigram ->
            out.row(
                PhraseJoiner.join(bigram.getLeft(), bigram.getRight()),
                bigram.getScore(),
                bigram.getCount(),
                bigram.getPass(),
                bigram.getJoined()));
  }

  static void changes(Result result, TableWriter out) throws IOException {
    result.forEach(
        RelationsStage.CHANGES,
        c ->
            out.row(
                c.getKind().name().toLowerCase(Locale.ROOT),
                c.getRelation(),
                c.getName(),
                c.getBefore(),
                c.getAfter()));
  }

  static void rejected(Result result, TableWriter out) throws IOException {
    result.forEach(
        ParseStage.REJECTED,
        bad -> out.row(bad.getFile(), bad.getLine(), bad.getReason(), bad.getExcerpt()));
  }

  private static EntityTexts entityTexts(Result result) throws IOException {
    return EntityTexts.load(result.conf(), result.folder(EntitiesStage.ENTITIES));
  }
}
