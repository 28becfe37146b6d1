package org.relmine.workflows.words;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.relmine.avro.Entity;
import org.relmine.core.InputException;
import org.relmine.core.words.ForeignVectors;
import org.relmine.core.words.Word2VecFile;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.Heap;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;

/** A word2vec file that the user gave, on any file system and perhaps compressed. */
record WordFile(Configuration conf, Path path) {
  /**
   * Changes when the file does. A file that is no word2vec file is refused before any stage runs.
   */
  String identity() throws IOException {
    FileSystem fs = path.getFileSystem(conf);
    if (!fs.exists(path) || fs.getFileStatus(path).isDirectory()) {
      throw new InputException(
          "there is no file " + PathNames.of(path), "give a word2vec file as words.file");
    }
    FileStatus status = fs.getFileStatus(path);
    try (InputStream in = open()) {
      int words = new Word2VecFile(in, PathNames.of(path)).words();
      return status.getPath()
          + " "
          + status.getLen()
          + " "
          + status.getModificationTime()
          + " "
          + words;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /**
   * Passes on a vector for each entity that the file knows, and returns the number of dimensions.
   */
  int read(Result inputs, WordSink out) throws IOException {
    List<Entity> entities = inputs.readAll(EntitiesStage.ENTITIES);
    ForeignVectors vectors = new ForeignVectors();
    entities.forEach(entity -> vectors.want(entity.getText()));
    int dimensions;
    try (InputStream in = open()) {
      Word2VecFile file = new Word2VecFile(in, PathNames.of(path));
      Heap.require(vectors.bytesNeeded(file), PathNames.of(path), "or lower entities.max");
      vectors.read(file);
      dimensions = file.dimensions();
    } catch (IOException e) {
      throw unreadable(e);
    }
    for (Entity entity : entities) {
      Optional<float[]> vector = vectors.of(entity.getText());
      if (vector.isPresent()) {
        out.append(entity.getText(), entity.getId(), vector.get());
      }
    }
    return dimensions;
  }

  private InputStream open() throws IOException {
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(path);
    InputStream in = path.getFileSystem(conf).open(path);
    return codec == null ? in : codec.createInputStream(in);
  }

  private InputException unreadable(IOException e) {
    return new InputException(
        "cannot read " + PathNames.of(path) + " (" + PathNames.reason(e) + ")",
        "give a whole word2vec file as words.file");
  }
}
