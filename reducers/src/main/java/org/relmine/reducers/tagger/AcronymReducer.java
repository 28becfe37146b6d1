package org.relmine.reducers.tagger;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Acronym;

/** Keeps an acronym's long form if most of its definitions agree on one. */
public final class AcronymReducer extends Reducer<Text, Text, AvroKey<Acronym>, NullWritable> {
  @Override
  protected void reduce(Text letters, Iterable<Text> definitions, Context context)
      throws IOException, InterruptedException {
    Multiset<String> forms = HashMultiset.create();
    definitions.forEach(form -> forms.add(form.toString()));
    for (Multiset.Entry<String> form : forms.entrySet()) {
      if (2 * form.getCount() > forms.size()) {
        context.write(
            new AvroKey<>(new Acronym(form.getCount(), letters.toString(), form.getElement())),
            NullWritable.get());
      }
    }
  }
}
