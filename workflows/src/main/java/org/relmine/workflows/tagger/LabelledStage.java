package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.LabelSource;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.LabelledText;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.parse.Language;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.read.LabelledCorpus;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.tagger.LabelledMapper;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** The tagger's parse stage: reads labelled files, sets their faults aside, and parses the rest. */
final class LabelledStage extends DeclaredStage {
  static final String NAME = ParseStage.NAME;
  static final Table<LabelledDocument> DOCUMENTS =
      new Table<>(NAME, "labelled", LabelledDocument.class);
  static final Table<LabelSource> SOURCES = new Table<>(NAME, "sources", LabelSource.class);

  private final List<FileStatus> files;

  LabelledStage(List<FileStatus> files) {
    super(
        NAME,
        List.of(),
        List.of(DOCUMENTS, SOURCES, ParseStage.REJECTED),
        List.of(
            TaggerSettings.LANGUAGE,
            ParseSettings.ENCODING,
            TaggerSettings.TAGS,
            TaggerSettings.ANALYSIS));
    this.files = files;
  }

  /** Gives a later stage the language that this one found. */
  static void passLanguage(StageContext context) {
    context.settle(
        TaggerSettings.LANGUAGE, context.inputs().manifest(NAME).setting(TaggerSettings.LANGUAGE));
  }

  @Override
  public String externalInputs(Configuration conf) throws IOException {
    return LabelledInput.withPartners(conf, files).stream()
            .map(file -> file.getPath() + " " + file.getLen() + " " + file.getModificationTime())
            .toList()
        + Language.EN.modelDigest()
        + Language.JA.modelDigest();
  }

  @Override
  public void run(StageContext context) throws IOException {
    Configuration conf = context.conf();
    LabelledCorpus corpus = new LabelledCorpus(context.get(TaggerSettings.TAGS));
    Path texts = context.temporary("texts");
    try (DataFileWriter<LabelledText> out =
            AvroFolders.create(conf, new Path(texts, "texts.avro"), LabelledText.class);
        DataFileWriter<RejectedRecord> faults = context.create(ParseStage.REJECTED)) {
      new LabelledInput(conf)
          .read(
              LabelledInput.withPartners(conf, files),
              (file, name, folder) -> {
                for (LabelledText text : corpus.add(file, name, folder)) {
                  out.append(text);
                  context.add(TaggerCount.DOCUMENTS, 1);
                  context.add(TaggerCount.SPANS, text.getLabels().size());
                }
                for (RejectedRecord fault : file.faults()) {
                  faults.append(fault);
                  context.add(TaggerCount.FAULTS, 1);
                }
              });
    }
    corpus.requireLabels();
    context.write(SOURCES, corpus.sources());
    context.add(TaggerCount.SOURCES, corpus.sources().size());
    context.settle(TaggerSettings.LANGUAGE, corpus.isMostlyJapanese() ? Language.JA : Language.EN);
    context
        .job("parse")
        .read(LabelledText.class, texts)
        .map(LabelledMapper.class)
        .write(DOCUMENTS)
        .run();
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d spans in %,d documents from %,d sources (%s); %,d faults set aside",
        manifest.count(TaggerCount.SPANS),
        manifest.count(TaggerCount.DOCUMENTS),
        manifest.count(TaggerCount.SOURCES),
        manifest.setting(TaggerSettings.LANGUAGE).name().toLowerCase(Locale.ROOT),
        manifest.count(TaggerCount.FAULTS));
  }
}
