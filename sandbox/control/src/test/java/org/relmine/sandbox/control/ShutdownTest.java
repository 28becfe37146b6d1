package org.relmine.sandbox.control;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.sandbox.agent.ProcessRecords;

public class ShutdownTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final List<Process> started = new ArrayList<>();
  private State state;

  @Before
  public void createState() throws IOException {
    state = new State(folder.newFolder().toPath());
    state.create();
  }

  @After
  public void endProcesses() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  public void endsRecordedProcessesAndTheirChildren() throws Exception {
    Process parent = start("sh", "-c", "sleep 600 & echo; wait");
    assertEquals('\n', parent.getInputStream().read());
    state.processes().add(parent.toHandle(), "parent");
    ProcessRecords witness = new ProcessRecords(folder.newFolder().toPath());
    witness.add(parent.toHandle(), "parent");
    witness.add(parent.children().findAny().orElseThrow(), "child");
    assertEquals(2, witness.running().size());

    Shutdown.run(state);

    assertEquals(List.of(), witness.running());
  }

  @Test
  public void sparesAProcessThatOnlyReusesARecordedId() throws Exception {
    Process stranger = start("sleep", "600");
    File record =
        Files.createFile(state.records().resolve(stranger.pid() + "_12345_Ended")).toFile();

    Shutdown.run(state);

    assertTrue(stranger.isAlive());
    assertFalse(record.exists());
  }

  private Process start(String... command) throws IOException {
    Process process = new ProcessBuilder(command).start();
    started.add(process);
    return process;
  }
}
