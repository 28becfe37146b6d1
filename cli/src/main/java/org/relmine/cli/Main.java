package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.Suggestions;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.store.PathNames;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code relmine} command. Results go to standard output, everything else to the error. */
@Command(
    name = "relmine",
    description = "Finds the relations that a corpus states, their wordings and their facts.",
    synopsisSubcommandLabel = "COMMAND")
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          RunCommand.class,
          SubmitCommand.class,
          StatusCommand.class,
          RerunCommand.class,
          ScheduleCommand.class,
          SimilarCommand.class,
          RelationsCommand.class,
          FactsCommand.class,
          ExplainCommand.class,
          ExtractCommand.class,
          ReportCommand.class,
          ExportCommand.class,
          EvaluateCommand.class,
          ParseCommand.class,
          TaggerCommand.class,
          TrendMapCommand.class,
          JoinCommand.class,
          CompletionCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private final OutputStream stdout;

  private final @Nullable Configuration hadoopJarConf;
  private final Supplier<Configuration> conf = Suppliers.memoize(this::loadConf);

  private Main(@Nullable Configuration hadoopJarConf, OutputStream stdout) {
    this.hadoopJarConf = hadoopJarConf;
    this.stdout = stdout;
  }

  public static void main(String[] args) {
    System.exit(run(new FileOutputStream(FileDescriptor.out), System.err, args));
  }

  /** The cluster's configuration, from HADOOP_CONF_DIR. */
  Configuration conf() {
    return conf.get();
  }

  /** The configuration that {@code hadoop jar} passed in, if that is how relmine was started. */
  Optional<Configuration> hadoopJarConf() {
    return Optional.ofNullable(hadoopJarConf);
  }

  private Configuration loadConf() {
    Configuration loaded =
        new Configuration(hadoopJarConf().orElseGet(LocalRunner::newConfiguration));
    // A person is waiting, so a name node that is down is reported within seconds.
    loaded.setInt(CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_KEY, 1);
    loaded.setInt(
        CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_ON_SOCKET_TIMEOUTS_KEY, 0);
    return loaded;
  }

  /** Standard output, for a binary format. */
  OutputStream bytes() {
    return stdout;
  }

  /** Returns the exit status: 0 done, 2 bad usage or input, 1 anything else. */
  static int run(OutputStream standardOutput, OutputStream standardError, String... args) {
    return run(null, standardOutput, standardError, args);
  }

  static int run(
      @Nullable Configuration hadoopJarConf,
      OutputStream standardOutput,
      OutputStream standardError,
      String... args) {
    OutputStream stdout = new BufferedOutputStream(new StrictOutput(standardOutput), 1 << 16);
    PrintWriter out = new PrintWriter(stdout, false, UTF_8);
    PrintWriter err = new PrintWriter(standardError, true, UTF_8);
    CommandLine line =
        commandLine(hadoopJarConf, stdout, args.length == 0 ? "" : args[0])
            .setOut(out)
            .setErr(err)
            .setParameterExceptionHandler(
                (e, unused) -> {
                  err.println("relmine: " + e.getMessage() + "; " + remedy(e));
                  return ExitCode.USAGE;
                })
            .setExecutionExceptionHandler((e, command, parsed) -> report(e, err));
    int status;
    try {
      status = line.execute(args);
    } catch (FSError | OutOfMemoryError e) {
      status = report(e, err);
    }
    try {
      out.flush();
    } catch (UncheckedIOException e) {
      return status == ExitCode.OK ? report(e, err) : status;
    }
    return status;
  }

  /** Every command, for reading their declarations. */
  static CommandLine declarations() {
    return commandLine(null, OutputStream.nullOutputStream(), "");
  }

  /**
   * Holds only the named command, if there is one: setting up all takes a tenth of a query's time.
   */
  private static CommandLine commandLine(
      @Nullable Configuration hadoopJarConf, OutputStream stdout, String name) {
    CommandLine line = new CommandLine(new Main(hadoopJarConf, stdout));
    COMMANDS.stream()
        .filter(command -> command.getAnnotation(Command.class).name().equals(name))
        .findFirst()
        .ifPresentOrElse(line::addSubcommand, () -> COMMANDS.forEach(line::addSubcommand));
    Map<String, CommandLine.IHelpSectionRenderer> sections =
        new HashMap<>(line.getHelpSectionMap());
    sections.put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER, Examples::of);
    return line.setHelpSectionMap(sections)
        .registerConverter(Path.class, PathNames::parse)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static String remedy(CommandLine.ParameterException fault) {
    CommandSpec command = fault.getCommandLine().getCommandSpec();
    List<String> meant =
        fault instanceof CommandLine.UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()
            ? Suggestions.nearest(
                unknown.getUnmatched().get(0),
                unknown.isUnknownOption()
                    ? command.optionsMap().keySet()
                    : command.subcommands().keySet())
            : List.of();
    return Suggestions.remedy(meant, "see '" + command.qualifiedName() + " --help'");
  }

  private static int report(Throwable failure, PrintWriter err) {
    Throwable cause = Throwables.getRootCause(failure);
    if (cause instanceof InputException) {
      err.println("relmine: " + cause.getMessage());
      return ExitCode.USAGE;
    }
    if (failure instanceof AccessControlException denied) {
      err.println(
          "relmine: " + PathNames.reason(denied) + "; get that permission, or use another path");
      return ExitCode.USAGE;
    }
    if (cause instanceof SocketException
        || cause instanceof SocketTimeoutException
        || cause instanceof UnknownHostException) {
      err.println(
          "relmine: "
              + String.valueOf(failure.getMessage()).replaceAll("(?s); For more details.*", "")
              + "; check that the cluster is up, and HADOOP_CONF_DIR");
      return ExitCode.USAGE;
    }
    if (cause instanceof IOException && "Broken pipe".equals(cause.getMessage())) {
      // The reader, such as head, has all that it wanted.
      return ExitCode.OK;
    }
    if (cause instanceof OutOfMemoryError) {
      err.println("relmine: out of memory; give it more, as in RELMINE_OPTS=-Xmx8g");
      return ExitCode.SOFTWARE;
    }
    if (cause instanceof RuntimeException && !(cause instanceof ArithmeticException)) {
      failure.printStackTrace(err);
    }
    err.println("relmine: " + PathNames.reason(failure));
    return ExitCode.SOFTWARE;
  }
}
