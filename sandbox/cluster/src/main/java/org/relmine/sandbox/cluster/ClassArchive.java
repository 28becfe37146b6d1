package org.relmine.sandbox.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Runs a tiny job, and archives the classes that it loads for the JVM's class data sharing. Loading
 * classes is about half of the time of a small job.
 */
public final class ClassArchive {
  private ClassArchive() {}

  /**
   * Takes the cluster's classpath, the list of this JVM's loaded classes, and the archive to write.
   */
  public static void main(String[] args)
      throws IOException, InterruptedException, ClassNotFoundException {
    String clientClasses = args[1];
    String jobClasses = clientClasses + ".job";
    runUberJob(jobClasses);

    Set<String> classes = new LinkedHashSet<>(Files.readAllLines(Paths.get(jobClasses)));
    classes.addAll(Files.readAllLines(Paths.get(clientClasses)));
    String allClasses = Files.write(Paths.get(clientClasses + ".all"), classes).toString();

    String partial = args[2] + ".partial";
    Process dump =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-Xshare:dump",
                "-XX:+UseSerialGC",
                "-XX:SharedClassListFile=" + allClasses,
                "-XX:SharedArchiveFile=" + partial,
                "-cp",
                args[0])
            .inheritIO()
            .start();
    if (dump.waitFor() != 0) {
      throw new IOException("the JVM could not write " + partial);
    }
    Files.move(Paths.get(partial), Paths.get(args[2]));
  }

  /** In uber mode one JVM loads the classes of the application master, a mapper and a reducer. */
  private static void runUberJob(String classList)
      throws IOException, InterruptedException, ClassNotFoundException {
    Job job = Job.getInstance();
    job.setJobName("sandbox warm-up");
    job.getConfiguration().setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
    job.getConfiguration()
        .set(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, "-XX:DumpLoadedClassList=" + classList);
    FileSystem hdfs = FileSystem.get(job.getConfiguration());
    Path scratch = new Path("/tmp/sandbox-warm-up");
    hdfs.delete(scratch, true);
    hdfs.mkdirs(scratch);
    Path input = new Path(scratch, "input");
    FileUtil.write(hdfs, input, "line\n");
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, new Path(scratch, "output"));
    if (!job.waitForCompletion(true)) {
      throw new IOException("a first job failed: " + job.getStatus().getFailureInfo());
    }
    hdfs.delete(scratch, true);
  }
}
