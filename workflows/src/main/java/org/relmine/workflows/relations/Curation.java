package org.relmine.workflows.relations;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.CurationRule;
import org.relmine.avro.RelationPattern;
import org.relmine.core.InputException;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.curate.CurationFile;
import org.relmine.core.curate.Curator;
import org.relmine.core.curate.EntityFilter;
import org.relmine.core.pattern.PatternIndex;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** The user's curation file. A result keeps its rules, so that it needs the file no longer. */
public final class Curation {
  public static final Table<CurationRule> RULES =
      new Table<>(RelationsStage.NAME, "rules", CurationRule.class);
  public static final Table<RelationPattern> HIDDEN =
      new Table<>(RelationsStage.NAME, "hidden", RelationPattern.class);

  private static final String DEFAULT_FILE = "curation.txt";
  private static final int MAX_MEGABYTES = 16;

  private Curation() {}

  /** Names the output folder's own file in the configuration, unless another is named there. */
  public static void findIn(Path output, Configuration conf) throws IOException {
    Path file = new Path(output, DEFAULT_FILE);
    if (RelationSettings.CURATION.from(conf::getRaw).isEmpty()
        && file.getFileSystem(conf).exists(file)) {
      conf.set(RelationSettings.CURATION.property(), file.toString());
    }
  }

  /** The rules in the file that the settings name. A faulty file is refused. */
  public static List<CurationRule> read(Configuration conf, Setting.Source settings)
      throws IOException {
    Optional<Path> named = RelationSettings.CURATION.from(settings).map(PathNames::parse);
    if (named.isEmpty()) {
      return List.of();
    }
    FileSystem fs = named.get().getFileSystem(conf);
    Path file = fs.makeQualified(named.get());
    String name = PathNames.of(file);
    if (!fs.exists(file) || fs.getFileStatus(file).isDirectory()) {
      throw new InputException(
          "there is no curation file " + name, "check the path; a cluster needs the file on HDFS");
    }
    if (fs.getFileStatus(file).getLen() > MAX_MEGABYTES << 20) {
      throw new InputException(
          name + " is larger than " + MAX_MEGABYTES + " MB", "give a curation file, or shorten it");
    }
    try (InputStream in = fs.open(file)) {
      return CurationFile.parse(
          UTF_8.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString());
    } catch (CharacterCodingException e) {
      throw new InputException(name + " is not UTF-8 text", "save it as UTF-8");
    } catch (InputException e) {
      throw e.in(name);
    }
  }

  /** Applies the rules to the members, from which it removes the hidden ones. */
  static void apply(List<CurationRule> rules, List<RelationPattern> members, StageContext context)
      throws IOException {
    if (!rules.isEmpty()) {
      Result inputs = context.inputs();
      Setting.Source settings =
          name -> Optional.ofNullable(inputs.get(name)).orElse(context.conf().get(name));
      PatternIndex patterns = new PatternIndex(inputs.readAll(PatternsStage.PATTERNS), settings);
      new Curator(members, patterns::find).apply(rules);
    }
    context.write(RULES, rules);
    context.add(RelationCount.RULES, rules.size());
    context.add(
        RelationCount.UNMATCHED_RULES,
        rules.stream().filter(rule -> !rule.getUnknown().isEmpty()).count());
    Predicate<RelationPattern> hidden = member -> member.getRelation() == RelationIndex.HIDDEN;
    context.write(HIDDEN, members.stream().filter(hidden).toList());
    members.removeIf(hidden);
    long relations = members.stream().mapToInt(RelationPattern::getRelation).distinct().count();
    context.add(RelationCount.RELATIONS, relations - context.count(RelationCount.RELATIONS));
    context.add(
        RelationCount.REWORDINGS,
        members.size() - relations - context.count(RelationCount.REWORDINGS));
  }

  /** The rules that a result was made with. */
  public static List<CurationRule> rules(Result result) throws IOException {
    return result.manifest(RelationsStage.NAME).count(RelationCount.RULES) == 0
        ? List.of()
        : result.readAll(RULES);
  }

  public static EntityFilter entityFilter(Result result) throws IOException {
    EntityFilter filter = new EntityFilter();
    rules(result).forEach(filter::add);
    return filter;
  }

  /** A line for each wording that curation names and the result lacks. */
  public static List<String> warnings(Result result) throws IOException {
    if (!result.has(RelationsStage.NAME)) {
      return List.of();
    }
    return rules(result).stream()
        .flatMap(
            rule ->
                rule.getUnknown().stream()
                    .map(
                        wording ->
                            "Curation, line "
                                + rule.getLine()
                                + ": no relation has the wording '"
                                + wording
                                + "'"))
        .toList();
  }
}
