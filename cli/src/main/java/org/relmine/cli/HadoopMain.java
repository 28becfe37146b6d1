package org.relmine.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.GenericOptionsParser;

/** The commands under {@code hadoop jar}, where {@code run} sends its jobs to the cluster. */
public final class HadoopMain {
  private HadoopMain() {}

  public static void main(String[] args) throws IOException {
    JobConf conf = new JobConf(HadoopMain.class);
    String[] rest = new GenericOptionsParser(conf, args).getRemainingArgs();
    System.exit(Main.run(conf, new FileOutputStream(FileDescriptor.out), System.err, rest));
  }
}
