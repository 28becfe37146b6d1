package org.relmine.mappers.io;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Entity;

public class SortedFileTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void everyRangeIsWhatAFullScanGives() throws IOException {
    Random random = new Random(7);
    Configuration conf = new Configuration(false);
    for (int size : new int[] {0, 1, 30_000}) {
      List<Entity> all = new ArrayList<>();
      Path table = new Path(folder.newFolder().toURI());
      try (DataFileWriter<Entity> out =
          AvroFolders.create(conf, new Path(table, "part.avro"), Entity.class)) {
        for (int i = 0, id = 0; i < size; i++) {
          // One id fills many blocks, and some records are larger than a block.
          id += i > 10_000 && i < 20_000 ? 0 : random.nextInt(3);
          byte[] noise = new byte[i % 7001 == 7000 ? 100_000 : 12];
          random.nextBytes(noise);
          all.add(new Entity((long) i, HexFormat.of().formatHex(noise), id));
          out.append(all.get(i));
        }
      }
      int last = size == 0 ? 0 : all.get(size - 1).getId();
      List<Integer> starts =
          new ArrayList<>(List.of(-1, 0, last, last + 1, size > 1 ? all.get(15_000).getId() : 0));
      random.ints(100, 0, last + 1).forEach(starts::add);
      random.ints(200, 0, last + 1).sorted().forEach(starts::add);
      try (SortedFile<Entity> file =
          new SortedFile<>(conf, AvroFolders.files(conf, table).get(0), Entity.class)) {
        assertEquals(all.stream().reduce((earlier, later) -> later), file.last());
        for (int start : starts) {
          int end = start + random.nextInt(3);
          ToIntFunction<Entity> place =
              entity -> entity.getId() < start ? -1 : entity.getId() > end ? 1 : 0;
          List<Entity> found = new ArrayList<>();
          file.forEach(place, found::add);
          assertEquals(
              all.stream().filter(entity -> place.applyAsInt(entity) == 0).toList(), found);
        }
      }
    }
  }
}
