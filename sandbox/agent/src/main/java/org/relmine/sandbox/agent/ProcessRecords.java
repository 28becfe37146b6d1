package org.relmine.sandbox.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The processes of one sandbox. Each is an empty file named by its id, start time and name, so a
 * record is never half written, and a later process with the same id does not match it.
 */
public final class ProcessRecords {
  private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");

  // Places in /proc/PID/stat, counting from the state.
  private static final int THREADS_FIELD = 17;
  private static final int START_FIELD = 19;

  private final Path folder;

  /** A recorded process that still runs. */
  public record Running(ProcessHandle handle, String name) {}

  public ProcessRecords(Path folder) {
    this.folder = folder;
  }

  /** Records a process under the last part of its main class or program, unless it has ended. */
  public void add(ProcessHandle process, String program) throws IOException {
    Optional<String> start = startOf(process);
    if (start.isPresent()) {
      String name =
          program.substring(Math.max(program.lastIndexOf('.'), program.lastIndexOf('/')) + 1);
      Files.write(
          folder.resolve(String.join("_", Long.toString(process.pid()), start.get(), name)),
          new byte[0]);
    }
  }

  /** Returns the recorded processes that still run, by id, and forgets the others. */
  public List<Running> running() throws IOException {
    List<Running> running = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[0-9]*_*_*")) {
      for (Path file : files) {
        String[] parts = file.getFileName().toString().split("_", 3);
        Optional<ProcessHandle> process = ProcessHandle.of(Long.parseLong(parts[0]));
        if (process.flatMap(ProcessRecords::startOf).equals(Optional.of(parts[1]))) {
          running.add(new Running(process.orElseThrow(), parts[2]));
        } else {
          Files.deleteIfExists(file);
        }
      }
    }
    running.sort(Comparator.comparing(Running::handle));
    return running;
  }

  /** On Linux the JDK's start time moves when the clock is set, so ask the kernel for its own. */
  private static Optional<String> startOf(ProcessHandle process) {
    if (!Files.exists(BOOT_ID)) {
      return process.info().startInstant().map(Instant::toEpochMilli).map(String::valueOf);
    }
    try {
      String stat =
          Files.readString(Path.of("/proc", Long.toString(process.pid()), "stat"), ISO_8859_1);
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
      // A process shows as a zombie while its other threads still hold its ports.
      boolean zombie = fields[0].equals("Z") && fields[THREADS_FIELD].equals("1");
      return zombie
          ? Optional.empty()
          : Optional.of(String.join("-", Files.readString(BOOT_ID).strip(), fields[START_FIELD]));
    } catch (IOException ended) {
      return Optional.empty();
    }
  }
}
