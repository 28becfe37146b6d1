package org.relmine.reducers.phrases;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;
import org.relmine.core.phrase.BigramKeys;

/** Sends a word's count and all the bigram keys under that word to one reducer. */
public final class WordPartitioner extends Partitioner<Text, LongWritable> {
  @Override
  public int getPartition(Text key, LongWritable count, int reducers) {
    byte[] bytes = key.getBytes();
    int hash = 0;
    for (int i = 0; bytes[i] != BigramKeys.SEPARATOR; i++) {
      hash = 31 * hash + bytes[i];
    }
    return Math.floorMod(hash, reducers);
  }
}
