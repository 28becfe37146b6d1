package org.relmine.mappers.join;

import static org.relmine.core.settings.RunSettings.SEED;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.Block;
import org.relmine.core.join.Rotation;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.vector.Fvecs;
import org.relmine.mappers.io.SortedFile;

/**
 * The vectors of a dense join, from which tasks read their blocks: an Avro file in order of id, or
 * an fvecs file, whose ids are its row numbers. A block is a range of ids.
 */
public record VectorFile(Path path, boolean isFvecs, int dimensions) {
  private static final String PATH = "relmine.join.task.vectors";
  private static final String IS_FVECS = "relmine.join.task.fvecs";
  private static final String DIMENSIONS = "relmine.join.task.dimensions";

  static VectorFile from(Configuration conf) {
    return new VectorFile(
        new Path(conf.getRaw(PATH)),
        conf.getBoolean(IS_FVECS, false),
        Integer.parseInt(conf.get(DIMENSIONS)));
  }

  public void putIn(Configuration conf) {
    conf.set(PATH, path.toString());
    conf.setBoolean(IS_FVECS, isFvecs);
    conf.setInt(DIMENSIONS, dimensions);
  }

  /** One more than the highest id. */
  public int ids(Configuration conf) throws IOException {
    if (isFvecs) {
      return Math.toIntExact(status(conf).getLen() / Fvecs.rowBytes(dimensions));
    }
    try (SortedFile<PatternVector> file =
        new SortedFile<>(conf, status(conf), PatternVector.class)) {
      return file.last().map(vector -> vector.getPattern() + 1).orElse(0);
    }
  }

  public FileStatus status(Configuration conf) throws IOException {
    return path.getFileSystem(conf).getFileStatus(path);
  }

  Block read(Configuration conf, int number) throws IOException {
    int size = JoinSettings.BLOCK_SIZE.from(conf::get);
    Rotation rotation = new Rotation(dimensions, SEED.from(conf::get));
    Block block = new Block();
    if (isFvecs) {
      try (FSDataInputStream in = path.getFileSystem(conf).open(path)) {
        int first = number * size;
        in.seek(first * Fvecs.rowBytes(dimensions));
        Fvecs rows = new Fvecs(in, path.getName());
        for (int row = 0; row < size; row++) {
          float[] vector = rows.next();
          if (vector == null) {
            break;
          }
          block.add(first + row, vector.clone(), 1, rotation);
        }
      }
    } else {
      try (SortedFile<PatternVector> file =
          new SortedFile<>(conf, status(conf), PatternVector.class)) {
        file.forEach(
            vector -> vector.getPattern() / size - number, vector -> block.add(vector, rotation));
      }
    }
    return block;
  }
}
