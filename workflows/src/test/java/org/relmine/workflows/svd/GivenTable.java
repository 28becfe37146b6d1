package org.relmine.workflows.svd;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.fs.Path;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.Settings;
import org.relmine.core.svd.SvdCount;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.workflows.MainWorkflow;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** Stands in for the stage before the one under test: deals records out to part files. */
public record GivenTable<T extends SpecificRecord>(
    Table<T> table, List<T> records, int parts, Enum<?> counter, long count) implements Stage {

  public Result feed(Stage next, Map<String, String> given, TemporaryFolder folder)
      throws IOException {
    List<Stage> stages = List.of(this, next);
    Settings settings = new Settings(MainWorkflow.settings(stages), Settings.Preset.DEFAULT, given);
    return new LocalRunner(settings)
        .run(stages, new Path(folder.newFolder().toURI()), new Progress() {});
  }

  @Override
  public void run(StageContext context) throws IOException {
    for (int part = 0; part < parts; part++) {
      Path file = new Path(context.output(table), "part-" + part + ".avro");
      try (DataFileWriter<T> out = AvroFolders.create(context.conf(), file, table.type())) {
        for (int i = part; i < records.size(); i += parts) {
          out.append(records.get(i));
        }
      }
    }
    context.add(counter, count);
    context.add(SvdCount.VECTORS, records.size());
  }

  @Override
  public String name() {
    return table.stage();
  }

  @Override
  public List<String> inputs() {
    return List.of();
  }

  @Override
  public List<Table<?>> outputs() {
    return List.of(table);
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of();
  }

  @Override
  public String summary(Manifest manifest) {
    return records.size() + " records";
  }
}
