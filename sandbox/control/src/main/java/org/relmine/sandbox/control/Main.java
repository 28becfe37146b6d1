package org.relmine.sandbox.control;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.relmine.sandbox.agent.ProcessRecords.Running;

/** The start, stop and status commands behind bin/sandbox. */
public final class Main {
  private static final int EXPOSED = 1;
  private static final int NOT_RUNNING = 3;

  /** Keeps the garbage collector from closing a lock's channel. */
  private static final List<FileLock> HELD_LOCKS = new ArrayList<>();

  private Main() {}

  /** Takes the command, the state folder, and the folder of the sandbox's Maven modules. */
  public static void main(String[] args) throws InterruptedException {
    try {
      State state = new State(Path.of(args[1]).toAbsolutePath().normalize());
      switch (args[0]) {
        case "start" -> start(state, Path.of(args[2]));
        case "stop" -> stop(state);
        case "status" -> System.exit(status(state));
        default -> throw new IllegalArgumentException(args[0]);
      }
    } catch (SandboxException | IOException e) {
      System.err.println("sandbox: " + (e instanceof SandboxException ? e.getMessage() : e));
      System.exit(1);
    }
  }

  private static void start(State state, Path modules) throws IOException, InterruptedException {
    if (Runtime.version().feature() != 17) {
      throw new SandboxException("Oozie's launcher needs JDK 17; set JAVA_HOME to one");
    }
    state.create();
    lockUntilExit(state);
    if (!Startup.isComplete(state)) {
      Shutdown.run(state);
      AtomicBoolean started = new AtomicBoolean();
      // A hook, so that an interrupt leaves as little behind as a failure.
      Runtime.getRuntime().addShutdownHook(new Thread(() -> undoUnless(started.get(), state)));
      new Startup(state).run(modules);
      started.set(true);
    }
    System.out.print(Files.readString(state.exports()));
  }

  private static void undoUnless(boolean started, State state) {
    try {
      if (!started) {
        Shutdown.run(state);
      }
    } catch (IOException | InterruptedException e) {
      System.err.println("sandbox: could not stop: " + e);
    }
  }

  private static void stop(State state) throws IOException, InterruptedException {
    if (state.exists()) {
      lockUntilExit(state);
      Shutdown.run(state);
    }
    System.err.println("sandbox: stopped");
  }

  private static int status(State state) throws IOException {
    List<Running> processes =
        state.exists() ? Shutdown.withDescendants(state.processes()) : List.of();
    if (processes.isEmpty()) {
      System.out.println("stopped");
      return NOT_RUNNING;
    }
    boolean complete = Startup.isComplete(state);
    System.out.println(complete ? "running" : "partly running");
    List<Listener> listeners = Listener.all();
    boolean exposed = false;
    for (Running process : processes) {
      System.out.println("process " + process.handle().pid() + " " + process.name());
      for (Listener listener : listeners) {
        if (listener.pid() == process.handle().pid()) {
          System.out.println("  " + listener.describe());
          exposed |= !listener.address().isLoopbackAddress();
        }
      }
    }
    if (exposed) {
      return EXPOSED;
    }
    return complete ? 0 : NOT_RUNNING;
  }

  /** Makes a second start or stop wait for this one, and for its shutdown hook. */
  private static void lockUntilExit(State state) throws IOException {
    HELD_LOCKS.add(FileChannel.open(state.lock(), CREATE, WRITE).lock());
  }
}
