package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.relmine.avro.Acronym;
import org.relmine.avro.TaggedDocument;
import org.relmine.avro.TaggerModel;
import org.relmine.avro.TrendCell;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendKey;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.mappers.tagger.AcronymMapper;
import org.relmine.mappers.tagger.SameTextMapper;
import org.relmine.mappers.tagger.TrendMapper;
import org.relmine.reducers.tagger.AcronymReducer;
import org.relmine.reducers.tagger.EarliestReducer;
import org.relmine.reducers.tagger.TrendReducer;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Counts the distinct documents that name each technology near each effect. */
public final class TrendsStage extends DeclaredStage {
  static final String NAME = "trends";
  public static final Table<TrendCell> CELLS = new Table<>(NAME, "cells", TrendCell.class);

  TrendsStage() {
    super(
        NAME,
        List.of(ApplyStage.NAME),
        List.of(CELLS),
        List.of(
            TaggerSettings.ROWS,
            TaggerSettings.COLUMNS,
            TaggerSettings.WINDOW,
            TaggerSettings.SYNONYMS));
  }

  @Override
  public String externalInputs(Configuration conf) {
    return TrendMapper.synonyms(conf).toString();
  }

  @Override
  public void run(StageContext context) throws IOException {
    TaggerModel model = TaggerFolder.open(context.conf(), TaggerSettings.MODEL).model();
    String rows = context.get(TaggerSettings.ROWS);
    if (model.getLayers().stream().flatMap(List::stream).noneMatch(rows::equalsIgnoreCase)) {
      context.write(CELLS, List.of());
      return;
    }
    Path distinct = context.temporary("distinct");
    context
        .job("distinct")
        .read(ApplyStage.TAGGED)
        .map(SameTextMapper.class)
        .shuffle(LongWritable.class, TaggedDocument.class)
        .reduce(EarliestReducer.class)
        .write(TaggedDocument.class, distinct)
        .run();
    Path acronyms = context.temporary("acronyms");
    context
        .job("acronyms")
        .read(TaggedDocument.class, distinct)
        .map(AcronymMapper.class)
        .shuffle(Text.class, Text.class)
        .reduce(AcronymReducer.class)
        .write(Acronym.class, acronyms)
        .run();
    context
        .job("cells")
        .read(TaggedDocument.class, distinct)
        .with(TrendMapper.ACRONYMS, acronyms)
        .map(TrendMapper.class)
        .shuffle(TrendKey.class, TrendEvidence.class)
        .reduce(TrendReducer.class)
        .write(CELLS)
        .run();
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d pairs of %s and %s",
        manifest.count(TaggerCount.CELLS),
        manifest.setting(TaggerSettings.ROWS).toUpperCase(Locale.ROOT),
        manifest.setting(TaggerSettings.COLUMNS).toUpperCase(Locale.ROOT));
  }
}
