package org.relmine.cli;

import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The job jar behind Hadoop 3.3.6's libraries, old Avro and Guava included, as in a container. */
public class OlderHadoopIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void givesTheSameResultWithEitherEngine() throws IOException {
    String libraries = Files.readString(Path.of(System.getProperty("older.hadoop.classpath")));
    assertTrue(
        libraries.contains("hadoop-common-3.3.6.jar") && libraries.contains("avro-1.7.7.jar"));
    Path older = folder.newFolder().toPath();
    Path current = folder.newFolder().toPath();
    for (String engine : List.of("svd.engine=blas", "svd.engine=mahout")) {
      Installed.start(
              Map.of(),
              Path.of(System.getProperty("java.home"), "bin", "java"),
              "-cp",
              libraries,
              "org.apache.hadoop.util.RunJar",
              Installed.JAR,
              "run",
              "--input",
              Relmine.SAMPLE,
              "--output",
              older,
              "--set",
              engine)
          .out();
      Relmine.run(Relmine.SAMPLE, current, engine).out();
      Installed.assertAgree(
          table -> Relmine.call("export", current, table).out(),
          table -> Relmine.call("export", older, table).out());
    }
  }
}
