package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import org.relmine.core.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code relmine} command. Results go to standard output, everything else to the error. */
@Command(
    name = "relmine",
    description = "Finds the relations that a corpus states, their wordings and their facts.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {JoinCommand.class})
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), args));
  }

  /** Returns the exit status: 0 done, 2 bad usage or input, 1 anything else. */
  static int run(PrintWriter out, PrintWriter err, String... args) {
    int status =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(
                (e, unused) -> {
                  String command = e.getCommandLine().getCommandSpec().qualifiedName();
                  err.println("relmine: " + e.getMessage() + "; see '" + command + " --help'");
                  return ExitCode.USAGE;
                })
            .setExecutionExceptionHandler((e, command, parsed) -> report(e, err))
            .execute(args);
    out.flush();
    err.flush();
    return status;
  }

  private static int report(Exception failure, PrintWriter err) {
    Throwable cause = Throwables.getRootCause(failure);
    if (cause instanceof InputException) {
      err.println("relmine: " + cause.getMessage());
      return ExitCode.USAGE;
    }
    if (cause instanceof RuntimeException) {
      failure.printStackTrace(err);
    }
    err.println("relmine: " + failure.getMessage());
    return ExitCode.SOFTWARE;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16));
  }
}
