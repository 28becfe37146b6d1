package org.relmine.cli;

import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.OozieServer;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.ResultStore;
import picocli.CommandLine.Option;

/** The options that say which Oozie server to use, and as whom. */
final class OozieOptions {
  @Option(
      names = "--oozie",
      paramLabel = "URL",
      defaultValue = "${env:OOZIE_URL}",
      description = "The Oozie server (default: OOZIE_URL).")
  private @Nullable String url;

  @Option(
      names = "--principal",
      paramLabel = "NAME",
      description = "Log in to Kerberos with --keytab, not with the ticket from kinit.")
  private @Nullable String principal;

  @Option(names = "--keytab", paramLabel = "FILE", description = "The keytab of --principal.")
  private @Nullable String keytab;

  /** Runs a command under the Kerberos login, which Oozie's client takes from the caller. */
  int asUser(Configuration conf, PrivilegedExceptionAction<Integer> command)
      throws IOException, InterruptedException {
    if ((principal == null) != (keytab == null)) {
      throw new InputException("--principal and --keytab go together", "give both or neither");
    }
    UserGroupInformation.setConfiguration(conf);
    if (principal != null) {
      UserGroupInformation.loginUserFromKeytab(principal, keytab);
    }
    return UserGroupInformation.getLoginUser().doAs(command);
  }

  boolean namesServer() {
    return url != null;
  }

  OozieServer connect() throws IOException {
    if (url == null) {
      throw new InputException("no Oozie server is named", "set OOZIE_URL or give --oozie");
    }
    return new OozieServer(url);
  }

  /** The job with this id, or the last one started for this output folder. */
  OozieJob find(Configuration conf, String idOrFolder) throws IOException {
    if (OozieServer.isJobId(idOrFolder)) {
      return OozieJob.find(connect(), idOrFolder);
    }
    ResultStore store = new ResultStore(conf, PathNames.parse(idOrFolder));
    store.requireOwn();
    Optional<String> id = OozieJob.lastFor(store);
    if (id.isEmpty()) {
      throw new InputException(
          "no job was submitted for " + store.name() + " with relmine", "give the Oozie job's id");
    }
    return OozieJob.find(connect(), id.get());
  }

  /** These options, for a command that the user can paste. */
  String repeated() {
    String server =
        url == null || url.equals(System.getenv("OOZIE_URL")) ? "" : " --oozie " + Shell.quote(url);
    return principal == null || keytab == null
        ? server
        : server + " --principal " + Shell.quote(principal) + " --keytab " + Shell.quote(keytab);
  }
}
