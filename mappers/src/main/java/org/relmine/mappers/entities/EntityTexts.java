package org.relmine.mappers.entities;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.Entity;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** The text of each entity, by id. */
public final class EntityTexts {
  private final List<String> texts = new ArrayList<>();

  private EntityTexts() {}

  public static EntityTexts load(Configuration conf, Path folder) throws IOException {
    return SideTables.shared(
        EntityTexts.class,
        folder,
        () -> {
          EntityTexts table = new EntityTexts();
          AvroFolders.forEach(conf, folder, Entity.class, e -> table.texts.add(e.getText()));
          return table;
        });
  }

  public String get(int id) {
    return texts.get(id);
  }
}
