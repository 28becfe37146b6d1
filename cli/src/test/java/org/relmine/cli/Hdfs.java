package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A fresh folder on the sandbox, whose name has what XML, Oozie and Hadoop could each misread. */
record Hdfs(FileSystem fs, Path folder) {
  static Hdfs fresh() throws IOException {
    Configuration conf = new Configuration();
    conf.addResource(new Path(System.getenv("HADOOP_CONF_DIR"), "core-site.xml"));
    FileSystem fs = FileSystem.get(conf);
    return new Hdfs(
        fs, new Path(fs.getHomeDirectory(), "R&D <a, b> ${user.name} " + UUID.randomUUID()));
  }

  Path path(String name) {
    return new Path(folder, name);
  }

  Path write(String name, String text) throws IOException {
    try (OutputStream out = fs.create(path(name))) {
      out.write(text.getBytes(UTF_8));
    }
    return path(name);
  }
}
