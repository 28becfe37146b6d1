package org.relmine.mappers.phrases;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.Bigram;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** The side table of the bigrams that the phrase passes so far have joined. */
public final class JoinedBigrams {
  public static final String FOLDER = "relmine.table.joined-bigrams";

  private JoinedBigrams() {}

  public static PhraseJoiner load(Configuration conf) throws IOException {

    List<Path> folders = SideTables.folders(conf, FOLDER);
    return SideTables.shared(PhraseJoiner.class, folders, () -> read(conf, folders));
  }

  private static PhraseJoiner read(Configuration conf, List<Path> folders) throws IOException {
    PhraseJoiner joiner = new PhraseJoiner();
    for (Path folder : folders) {
      AvroFolders.forEach(
          conf, folder, Bigram.class, b -> joiner.add(b.getPass(), b.getLeft(), b.getRight()));
    }
    return joiner;
  }
}
