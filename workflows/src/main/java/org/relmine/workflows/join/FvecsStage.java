package org.relmine.workflows.join;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.InputException;
import org.relmine.core.settings.Setting;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.Fvecs;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;
import org.relmine.workflows.svd.SvdStage;

/** Takes the place of the svd stage: checks and counts the vectors of a local fvecs file. */
public record FvecsStage(java.nio.file.Path file) implements Stage {
  @Override
  public String name() {
    return SvdStage.VECTORS.stage();
  }

  @Override
  public List<String> inputs() {
    return List.of();
  }

  @Override
  public List<Table<?>> outputs() {
    return List.of();
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of();
  }

  @Override
  public String externalInputs(Configuration conf) throws IOException {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new InputException("cannot read " + file, "give the path of an fvecs file");
    }
    return file.toAbsolutePath() + " " + Files.size(file) + " " + Files.getLastModifiedTime(file);
  }

  @Override
  public void run(StageContext context) throws IOException {

    try (InputStream in = new BufferedInputStream(new FileInputStream(file.toFile()), 1 << 16)) {
      Fvecs vectors = new Fvecs(in, file.toString());
      float[] vector = vectors.next();
      if (vector == null) {
        throw new InputException(file + " is empty", "give a file with at least one vector");
      }
      context.add(SvdCount.DIMENSIONS, vector.length);
      int rows = 1;
      while (vectors.next() != null) {
        rows++;
      }
      context.add(SvdCount.VECTORS, rows);
    }
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d vectors of %,d dimensions",
        manifest.count(SvdCount.VECTORS), manifest.count(SvdCount.DIMENSIONS));
  }
}
