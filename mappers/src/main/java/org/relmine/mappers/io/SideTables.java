package org.relmine.mappers.io;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Capped tables that a task holds in memory. Tasks that overlap in one process share a copy. */
public final class SideTables {
  private static final Cache<List<?>, Object> LOADED =
      CacheBuilder.newBuilder().weakValues().build();

  private SideTables() {}

  /** The folder that job set-up named under the property. */
  public static Path folder(Configuration conf, String property) {
    return new Path(conf.getRaw(property));
  }

  /** The folders of a table that is kept in partitions. There may be none. */
  public static List<Path> folders(Configuration conf, String property) {
    return Objects.requireNonNullElse(conf.getRaw(property), "").lines().map(Path::new).toList();
  }

  public static void setFolders(Configuration conf, String property, List<Path> folders) {
    conf.set(property, folders.stream().map(Path::toString).collect(Collectors.joining("\n")));
  }

  /** Loads the table that is built from the source, which must not change while it is in use. */
  public static <T> T shared(Class<T> type, Object source, Callable<T> loader) throws IOException {
    try {
      return type.cast(LOADED.get(List.of(type, source), loader));
    } catch (ExecutionException e) {
      throw new IOException("Cannot load " + source, e.getCause());
    }
  }
}
