package org.relmine.mappers.io;

import static org.junit.Assert.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Tally;

/** Failed and speculative attempts, in the order of events that a cluster allows. */
public class TaskAttemptsTest {
  private static final int TASKS = 3;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void onlyTheCommittedAttemptOfEachTaskIsInTheOutput() throws Exception {
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      Path output = new Path(new Path(folder.newFolder().toURI()), "out");
      Job job = Job.getInstance();
      FileOutputFormat.setOutputPath(job, output);
      job.getConfiguration().setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
      TaskAttemptContext any = attempt(job, 0, 0);
      new RoutedOutputFormat().getOutputCommitter(any).setupJob(any);
      List<Callable<?>> endings = new ArrayList<>();
      List<Tally> expected = new ArrayList<>();
      for (int task = 0; task < TASKS; task++) {
        int winner = random.nextInt(3);
        expected.add(new Tally("task " + task, (long) winner));
        for (int number = 0; number < 3; number++) {
          TaskAttemptContext context = attempt(job, task, number);
          RoutedOutputFormat format = new RoutedOutputFormat();
          var writer = format.getRecordWriter(context);
          writer.write(
              new Text("table/" + task), new AvroValue<>(new Tally("task " + task, (long) number)));
          boolean wins = number == winner;
          boolean killed = !wins && random.nextBoolean();
          endings.add(
              () -> {
                if (!killed) {
                  writer.close(context);
                }
                if (wins) {
                  format.getOutputCommitter(context).commitTask(context);
                }
                return null;
              });
        }
      }
      Collections.shuffle(endings, random);
      for (Callable<?> ending : endings) {
        ending.call();
      }
      new RoutedOutputFormat().getOutputCommitter(any).commitJob(any);
      assertEquals(
          expected,
          AvroFolders.readAll(job.getConfiguration(), new Path(output, "table"), Tally.class));
    }
  }

  private static TaskAttemptContext attempt(Job job, int task, int number) {
    return new TaskAttemptContextImpl(
        job.getConfiguration(), new TaskAttemptID("1", 1, TaskType.MAP, task, number));
  }
}
