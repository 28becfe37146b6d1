package org.relmine.mappers.table;

import org.apache.avro.mapred.AvroKey;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Passes records on as keys, which the shuffle sorts in their schema's order. */
public final class RankMapper
    extends Mapper<
        AvroKey<SpecificRecordBase>, NullWritable, AvroKey<SpecificRecordBase>, NullWritable> {}
