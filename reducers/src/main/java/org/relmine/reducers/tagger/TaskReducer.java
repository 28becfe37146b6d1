package org.relmine.reducers.tagger;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Clustering;
import org.relmine.avro.TrainTask;
import org.relmine.core.settings.Setting;
import org.relmine.core.tag.TrainingSet;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;
import org.relmine.mappers.tagger.TaggerTables;

/** Does one training task for each key. The examples are a side table, since every task has all. */
public abstract class TaskReducer<T>
    extends Reducer<AvroKey<TrainTask>, NullWritable, AvroKey<T>, NullWritable> {
  private TrainingSet training;
  private Map<Integer, Clustering> clusterings;

  abstract List<T> work(
      TrainTask task, TrainingSet examples, Clustering clustering, Setting.Source settings);

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    training =
        TaggerTables.training(
            conf,
            SideTables.folder(conf, TaggerTables.FEATURES),
            SideTables.folder(conf, TaggerTables.SOURCES));
    clusterings =
        Maps.uniqueIndex(
            AvroFolders.readAll(
                conf, SideTables.folder(conf, TaggerTables.CLUSTERINGS), Clustering.class),
            Clustering::getCandidate);
  }

  @Override
  protected void reduce(AvroKey<TrainTask> key, Iterable<NullWritable> nothing, Context context)
      throws IOException, InterruptedException {
    Clustering clustering = Objects.requireNonNull(clusterings.get(key.datum().getCandidate()));
    for (T record : work(key.datum(), training, clustering, context.getConfiguration()::get)) {
      context.write(new AvroKey<>(record), NullWritable.get());
    }
  }
}
