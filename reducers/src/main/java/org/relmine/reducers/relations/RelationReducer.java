package org.relmine.reducers.relations;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternNode;
import org.relmine.avro.RelationPattern;
import org.relmine.core.cluster.LeaderClustering;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.Setting;
import org.relmine.reducers.table.Records;

/** Places each pattern in a relation. It must be its job's only reducer. */
public final class RelationReducer
    extends Reducer<IntWritable, AvroValue<PatternNode>, AvroKey<RelationPattern>, NullWritable> {
  private LeaderClustering clustering;

  @Override
  protected void setup(Context context) {
    Setting.Source settings = context.getConfiguration()::get;
    clustering =
        new LeaderClustering(
            RelationSettings.THRESHOLD.from(settings), RelationSettings.BY_CUE.from(settings));
  }

  @Override
  protected void reduce(IntWritable id, Iterable<AvroValue<PatternNode>> parts, Context context)
      throws IOException, InterruptedException {
    Pattern pattern = new Pattern();
    List<Neighbour> neighbours = List.of();
    for (AvroValue<PatternNode> value : parts) {
      if (value.datum().getPart() instanceof Neighbours found) {
        neighbours = Records.copy(found).getNeighbours();
      } else {
        pattern = Records.copy((Pattern) value.datum().getPart());
      }
    }
    if (pattern.getPhrasing().getUnasserted()) {
      context.getCounter(RelationCount.UNASSERTED_PATTERNS).increment(1);
      return;
    }
    RelationPattern member = clustering.place(pattern, neighbours);
    context.write(new AvroKey<>(member), NullWritable.get());
  }

  @Override
  protected void cleanup(Context context) {
    context.getCounter(RelationCount.RELATIONS).increment(clustering.relations());
    context.getCounter(RelationCount.REWORDINGS).increment(clustering.rewordings());
  }
}
