package org.relmine.workflows.oozie;

import com.google.common.base.Throwables;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.oozie.client.AuthOozieClient;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowJob;
import org.apache.oozie.client.rest.RestConstants;
import org.relmine.core.InputException;

/** An Oozie server, reached with Kerberos if the cluster asks for it. Its errors are one line. */
public final class OozieServer {
  private interface Call<T> {
    T make() throws OozieClientException;
  }

  private static final int CONNECT_MILLIS = 10_000;

  private final String url;
  private final OozieClient client;

  /** Fails at once if the server does not answer. */
  public OozieServer(String url) throws IOException {
    this.url = url;
    client = new AuthOozieClient(url);
    // The client itself would retry for a while, and then print a stack trace.
    try (Socket probe = new Socket()) {
      URL address = URI.create(url).toURL();
      int port = address.getPort() < 0 ? address.getDefaultPort() : address.getPort();
      probe.connect(new InetSocketAddress(address.getHost(), port), CONNECT_MILLIS);
      client.getSystemMode();
    } catch (IOException | OozieClientException | IllegalArgumentException e) {
      throw new InputException(
          "cannot reach Oozie at " + url + " (" + Throwables.getRootCause(e).getMessage() + ")",
          "check --oozie or OOZIE_URL, and that the server is up");
    }
  }

  /** Oozie's jobs run on the cluster that the client's own configuration must describe. */
  public static void requireCluster(Configuration conf) {
    if (FileSystem.getDefaultUri(conf).getScheme().equals("file")) {
      throw new InputException(
          "no Hadoop cluster is configured",
          "set HADOOP_CONF_DIR, or try it with: eval \"$(relmine sandbox start)\"");
    }
  }

  public static boolean isJobId(String text) {
    return text.matches("\\d{7,}-\\d+-.+-[WC]");
  }

  public static boolean isSchedule(String id) {
    return id.endsWith("-C");
  }

  /** Starts a workflow or a coordinator, and gives its id. */
  public String start(Map<String, String> properties) throws IOException {
    Properties all = asUser(properties);
    return call(() -> client.run(all));
  }

  public WorkflowJob workflow(String id) throws IOException {
    return call(() -> client.getJobInfo(id));
  }

  /** The coordinator with its latest actions, the newest first. */
  public CoordinatorJob schedule(String id, int nights) throws IOException {
    return call(() -> client.getCoordJobInfo(id, null, 1, nights, "desc"));
  }

  /** The properties that a job was started with. */
  public Map<String, String> properties(String id) throws IOException {
    String xml = isSchedule(id) ? schedule(id, 1).getConf() : workflow(id).getConf();
    Configuration conf = new Configuration(false);
    conf.addResource(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)));
    Map<String, String> properties = new LinkedHashMap<>();
    conf.forEach(entry -> properties.put(entry.getKey(), entry.getValue()));
    return properties;
  }

  public boolean isLive(String id) throws IOException {
    try {
      return isSchedule(id)
          ? !Statuses.isOver(client.getCoordJobInfo(id, null, 1, 1, "desc").getStatus())
          : !Statuses.isOver(client.getJobInfo(id).getStatus());
    } catch (OozieClientException e) {
      if (isUnknownJob(e)) {
        return false;
      }
      throw failure(e);
    }
  }

  /** Runs a finished workflow again: its failed nodes and those after them, or all. */
  public void rerun(String id, Map<String, String> properties, boolean failedNodesOnly)
      throws IOException {
    Properties all = asUser(properties);
    // Set either way, because the last rerun's value sticks to the job.
    all.setProperty(OozieClient.RERUN_FAIL_NODES, Boolean.toString(failedNodesOnly));
    all.remove(OozieClient.RERUN_SKIP_NODES);
    call(
        () -> {
          client.reRun(id, all);
          return id;
        });
  }

  /** A coordinator's action by its number, from 1. */
  Optional<CoordinatorAction> night(String id, long number) throws IOException {
    try {
      return number < 1
          ? Optional.empty()
          : Optional.of(client.getCoordActionInfo(id + "@" + number));
    } catch (OozieClientException e) {
      if (isUnknownJob(e)) {
        return Optional.empty();
      }
      throw failure(e);
    }
  }

  /** Starts a coordinator's action again, and deletes nothing. */
  void rerunNight(String id, long number) throws IOException {
    call(
        () ->
            client.reRunCoord(
                id, RestConstants.JOB_COORD_SCOPE_ACTION, Long.toString(number), false, true));
  }

  public void kill(String id) throws IOException {
    call(
        () -> {
          client.kill(id);
          return id;
        });
  }

  /** Midnight as the server wants it written, which depends on its time zone. */
  public String startOf(LocalDate day) {
    String zone;
    try {
      zone = client.getServerConfiguration().getOrDefault("oozie.processing.timezone", "UTC");
    } catch (OozieClientException onlyForAdministrators) {
      zone = "UTC";
    }
    return day + "T00:00" + (zone.equals("UTC") ? "Z" : zone.substring("GMT".length()));
  }

  private static Properties asUser(Map<String, String> properties) throws IOException {
    Properties all = new Properties();
    all.putAll(properties);
    all.setProperty(
        OozieClient.USER_NAME, UserGroupInformation.getCurrentUser().getShortUserName());
    return all;
  }

  private <T> T call(Call<T> call) throws IOException {
    try {
      return call.make();
    } catch (OozieClientException e) {
      if (isUnknownJob(e)) {
        throw new InputException(
            "Oozie at " + url + " does not know that job, or has purged it",
            "check the id, or submit again: finished stages are not repeated");
      }
      throw failure(e);
    }
  }

  private static boolean isUnknownJob(OozieClientException e) {
    return "E0604".equals(e.getErrorCode()) || "E0605".equals(e.getErrorCode());
  }

  private IOException failure(OozieClientException e) {
    return new IOException("Oozie at " + url + " answers: " + e.getMessage(), e);
  }
}
