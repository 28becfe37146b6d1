package org.relmine.workflows.join;

import java.io.Closeable;
import java.io.IOException;
import java.util.Comparator;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.PatternRow;
import org.relmine.core.settings.JoinSettings;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.join.BlockPairMapper;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.pmi.PmiStage;

/** Cuts the sparse rows into blocks. A block's cap on entries bounds every posting list. */
final class SparseBlocks implements Closeable {
  private static final int MAX_ENTRIES = 4 << 20;

  /** A task holds two blocks, their inverses and an index, and the collector needs room. */
  private static final int HEAP_BYTES_PER_ENTRY = 400;

  private final Configuration conf;
  private final Path folder;
  private final int maxPatterns;
  private final long maxEntries;
  private @Nullable DataFileWriter<PatternRow> block;
  private int blocks;
  private int patterns;
  private long entries;

  private SparseBlocks(StageContext context, Path folder) {
    this.conf = context.conf();
    this.folder = folder;
    maxPatterns = context.get(JoinSettings.BLOCK_SIZE);
    maxEntries = Math.min(MAX_ENTRIES, Parallelism.taskHeap(conf) / HEAP_BYTES_PER_ENTRY);
  }

  /** Returns their number. */
  static int write(StageContext context, int patterns, Path folder) throws IOException {
    BlockSize.settle(context, patterns, 1);
    try (SparseBlocks out = new SparseBlocks(context, folder)) {
      context
          .inputs()
          .merge(PmiStage.ROWS, Comparator.comparingInt(PatternRow::getPattern), out::append);
      return out.blocks;
    }
  }

  private void append(PatternRow row) throws IOException {
    if (block == null
        || patterns == maxPatterns
        || entries + row.getColumns().size() > maxEntries) {
      close();
      block =
          AvroFolders.create(
              conf,
              new Path(BlockPairMapper.folder(folder, blocks++), "rows.avro"),
              PatternRow.class);
      patterns = 0;
      entries = 0;
    }
    block.append(row);
    patterns++;
    entries += row.getColumns().size();
  }

  @Override
  public void close() throws IOException {
    if (block != null) {
      block.close();
    }
  }
}
