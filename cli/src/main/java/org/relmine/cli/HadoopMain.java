package org.relmine.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.GenericOptionsParser;

/** The commands under {@code hadoop jar}, where {@code run} sends its jobs to the cluster. */
public final class HadoopMain {
  private HadoopMain() {}

  /**
   * Hadoop runs an unpacked copy of the jar, from which OpenBLAS does not load and which cannot be
   * deployed. So the classes are loaded again, from the jar itself.
   */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    URL jar = new File(new JobConf(HadoopMain.class).getJar()).toURI().toURL();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {jar}, JobConf.class.getClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      Class<?> fromJar = loader.loadClass(HadoopMain.class.getName());
      System.exit((int) fromJar.getMethod("run", String[].class).invoke(null, (Object) args));
    }
  }

  public static int run(String[] args) throws IOException {
    JobConf conf = new JobConf(HadoopMain.class);
    String[] rest = new GenericOptionsParser(conf, args).getRemainingArgs();
    return Main.run(conf, new FileOutputStream(FileDescriptor.out), System.err, rest);
  }
}
