package org.relmine.mappers.extract;

import static org.junit.Assert.assertEquals;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Extraction;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.RelationPattern;
import org.relmine.core.extract.ExtractCount;
import org.relmine.core.parse.Language;
import org.relmine.core.settings.ExtractSettings;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.relations.RelationTable;

public class ExtractMapperTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aRewordingOfNewEntitiesGivesAFactInTheRelationsOrder() throws IOException {
    String text = "Solaris was written by Stanislaw Lem.";
    var run =
        new AvroMap<>(new ExtractMapper(), ParsedDocument.class, Extraction.class)
            .set(ExtractSettings.MIN_CONFIDENCE, 0.5)
            .set(FileInputFormat.INPUT_DIR, "/read/partition/documents")
            .table(
                RelationTable.RELATIONS,
                folder,
                new RelationPattern(
                    7,
                    "X wrote Y",
                    0,
                    "X write Y",
                    "X wrote Y",
                    9L,
                    false,
                    1f,
                    "write agent patient",
                    List.of()));
    Extraction found =
        (Extraction)
            Iterables.getOnlyElement(
                    run.run(StoredParses.pack("d", List.of(Language.EN.newParser().parse(text)))))
                .getValue();
    assertEquals(
        new Extraction(
            "d",
            7,
            "X wrote Y",
            "Stanislaw Lem",
            "Solaris",
            found.getConfidence(),
            "Y was written by X",
            text,
            List.of(23, 36, 0, 7),
            ""),
        found);
    assertEquals(1, run.count(ExtractCount.EXTRACTED_FACTS));
  }
}
