package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.Path;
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
    subcommands = {
      RunCommand.class,
      SimilarCommand.class,
      ExportCommand.class,
      ParseCommand.class,
      JoinCommand.class
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private final OutputStream stdout;

  private Main(OutputStream stdout) {
    this.stdout = stdout;
  }

  public static void main(String[] args) {
    System.exit(run(new FileOutputStream(FileDescriptor.out), System.err, args));
  }

  /** Standard output, for a binary format. */
  OutputStream bytes() {
    return stdout;
  }

  /** Returns the exit status: 0 done, 2 bad usage or input, 1 anything else. */
  static int run(OutputStream standardOutput, OutputStream standardError, String... args) {
    OutputStream stdout = new BufferedOutputStream(new StrictOutput(standardOutput), 1 << 16);
    PrintWriter out = new PrintWriter(stdout, false, UTF_8);
    PrintWriter err = new PrintWriter(standardError, true, UTF_8);
    int status =
        new CommandLine(new Main(stdout))
            .setOut(out)
            .setErr(err)
            .registerConverter(Path.class, Path::new)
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
    try {
      out.flush();
    } catch (UncheckedIOException e) {
      return status == ExitCode.OK ? report(e, err) : status;
    }
    return status;
  }

  private static int report(Exception failure, PrintWriter err) {
    Throwable cause = Throwables.getRootCause(failure);
    if (cause instanceof InputException) {
      err.println("relmine: " + cause.getMessage());
      return ExitCode.USAGE;
    }
    if (cause instanceof IOException && "Broken pipe".equals(cause.getMessage())) {
      // The reader, such as head, has all that it wanted.
      return ExitCode.OK;
    }
    if (cause instanceof RuntimeException) {
      failure.printStackTrace(err);
    }
    err.println("relmine: " + failure.getMessage());
    return ExitCode.SOFTWARE;
  }
}
