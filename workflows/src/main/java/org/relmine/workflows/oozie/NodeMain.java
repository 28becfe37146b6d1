package org.relmine.workflows.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.relmine.core.InputException;
import org.relmine.workflows.graph.Node;
import org.relmine.workflows.graph.SingleJobStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.StageRunner;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.store.PathNames;

/**
 * The main class of each java action. Its first argument is a node of the stage graph, or {@code
 * publish}. After a map-reduce action, further arguments give that job's counters as NAME=VALUE.
 * Oozie may start it again at any point, and it then does only what is not committed.
 */
public final class NodeMain {
  static final String PUBLISH = "publish";

  /** The captured output that tells the decision before a map-reduce action what to do. */
  static final String NEXT = "next";

  static final String RUN = "run";

  private NodeMain() {}

  public static void main(String[] args) throws IOException {
    Configuration conf = new JobConf();
    conf.addResource(new Path("file:///", System.getProperty("oozie.action.conf.xml")));
    try {
      Launcher launcher = new Launcher(conf, args[0].equals(ParseStage.NAME));
      Closeable lock = launcher.run().store().lock();
      try (lock) {
        run(launcher, args[0], List.of(args).subList(1, args.length));
      }
    } catch (IOException | RuntimeException e) {
      // Oozie shows this message and no more.
      Throwable cause = Throwables.getRootCause(e);
      throw new IOException(
          cause instanceof InputException
              ? cause.getMessage()
              : e instanceof IOException io ? PathNames.reason(io) : e.toString(),
          e);
    }
  }

  private static void run(Launcher launcher, String name, List<String> counters)
      throws IOException {
    boolean nextMustRun = false;
    if (launcher.hasInput() && name.equals(PUBLISH)) {
      launcher.run().finish(launcher.progress());
    } else if (launcher.hasInput()) {
      Node node = launcher.node(name);
      StageRunner runner = launcher.run().runner(launcher.progress());
      if (node.stage() instanceof SingleJobStage stage && !launcher.run().plan().isDone(node)) {
        commitJob(launcher, runner, stage, counters);
      }
      runner.runThrough(node);
      List<Node> nodes = launcher.run().plan().nodes();
      int next = nodes.indexOf(node) + 1;
      nextMustRun = next < nodes.size() && !launcher.run().plan().isDone(nodes.get(next));
    }
    String captured = System.getProperty("oozie.action.output.properties");
    if (captured != null) {
      Files.writeString(
          java.nio.file.Path.of(captured), NEXT + "=" + (nextMustRun ? RUN : "skip") + "\n", UTF_8);
    }
  }

  /** Does nothing if the action's output is gone, or was made under other settings. */
  private static void commitJob(
      Launcher launcher, StageRunner runner, SingleJobStage stage, List<String> counters)
      throws IOException {
    StageContext context = launcher.open(runner, stage);
    Path success =
        new Path(context.output(stage.outputs().get(0)), FileOutputCommitter.SUCCEEDED_FILE_NAME);
    FileSystem fs = success.getFileSystem(context.conf());
    if (fs.exists(success)) {
      Map<String, Long> counted = new HashMap<>();
      for (String counter : counters) {
        // Oozie gives no value for a counter that no task touched.
        String[] parts = counter.split("=", 2);
        counted.put(parts[0], parts[1].isEmpty() ? 0 : Long.parseLong(parts[1]));
      }
      long started = fs.getFileStatus(launcher.scratchOf(stage)).getModificationTime();
      context.addJob(
          counted, Duration.ofMillis(fs.getFileStatus(success).getModificationTime() - started));
      // Should the check fail, the next attempt runs the job itself.
      fs.delete(success, false);
      runner.commit(stage, context);
    }
  }
}
