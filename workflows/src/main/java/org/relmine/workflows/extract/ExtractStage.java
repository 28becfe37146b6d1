package org.relmine.workflows.extract;

import static org.relmine.core.settings.ExtractSettings.MIN_CONFIDENCE;

import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.Extraction;
import org.relmine.core.InputException;
import org.relmine.core.extract.ExtractCount;
import org.relmine.core.settings.ExtractSettings;
import org.relmine.core.settings.RelationSettings;
import org.relmine.mappers.extract.ExtractMapper;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Publications;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import org.relmine.workflows.store.Table;

/** Applies a finished result to parsed text, in a map-only job. */
public final class ExtractStage extends DeclaredStage {
  public static final String NAME = "extract";
  public static final Table<Extraction> FACTS = new Table<>(NAME, "extracted", Extraction.class);

  public ExtractStage() {
    super(NAME, List.of(ParseStage.NAME), List.of(FACTS), ExtractSettings.ALL);
  }

  @Override
  public String externalInputs(Configuration conf) throws IOException {
    return applied(conf).manifest(RelationsStage.NAME).fingerprint();
  }

  @Override
  public void run(StageContext context) throws IOException {
    Result applied = applied(context.conf());

    context.settle(MIN_CONFIDENCE, RelationSettings.MIN_CONFIDENCE.from(applied));
    Models.describe(applied, context.conf());
    context
        .job(NAME)
        .read(ParseStage.SENTENCES)
        .map(ExtractMapper.class)
        .route(context.output(FACTS))
        .run();
  }

  private static Result applied(Configuration conf) throws IOException {
    String folder =
        ExtractSettings.RESULT
            .from(conf::getRaw)
            .orElseThrow(
                () ->
                    new InputException(
                        "no result is named", "set " + ExtractSettings.RESULT.key()));
    Publications results = new ResultStore(conf, PathNames.parse(folder)).publications();
    String night = ExtractSettings.NIGHT.from(conf::get);
    try {
      return night.equals(ExtractSettings.NIGHT.defaultText())
          ? results.latest()
          : results.of(LocalDate.parse(night));
    } catch (DateTimeParseException e) {
      throw new InputException("the night '" + night + "' is not a date", "write it as 2027-01-31");
    }
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d facts at %s=%s",
        manifest.count(ExtractCount.EXTRACTED_FACTS),
        MIN_CONFIDENCE.key(),
        manifest.setting(MIN_CONFIDENCE));
  }
}
