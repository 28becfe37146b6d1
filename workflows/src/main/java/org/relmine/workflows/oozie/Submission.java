package org.relmine.workflows.oozie;

import java.io.IOException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.oozie.client.OozieClient;
import org.relmine.core.InputException;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.nightly.DailyInput;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.ResultStore;

/**
 * A workflow or a schedule, checked and ready to start. Nothing is written before {@link #start}.
 */
public final class Submission {
  private final OozieServer server;
  private final ResultStore store;
  private final Deployment deployment;
  private final Map<String, String> properties = new LinkedHashMap<>();

  private Submission(
      Configuration conf, OozieServer server, RunRequest request, Path applications, boolean daily)
      throws IOException {
    this.server = server;
    FileSystem fs = Access.onCluster(conf, applications);
    store = new ResultStore(conf, request.output());
    Access.requireWritable(conf, store.root());
    store.checkClaim();
    request.workflow().requireOwn(store);
    store.publications().requireKind(daily);
    for (Setting<?> setting : request.workflow().settings()) {
      String path = request.given().getOrDefault(setting.key(), Setting.NONE);
      if (setting.isPath() && !path.equals(Setting.NONE)) {
        Access.onCluster(conf, PathNames.parse(path));
      }
    }
    Setting.Source settings = request.settings(true);
    if (RelationSettings.CURATION.from(settings).isPresent()) {
      Curation.read(conf, settings);
    }
    deployment = new Deployment(fs, applications);
    if (!fs.exists(deployment.folder())) {
      Access.requireWritable(conf, deployment.folder());
    }
    Configuration yarn = new YarnConfiguration(conf);
    properties.put("nameNode", FileSystem.getDefaultUri(conf).toString());
    properties.put(
        "resourceManager",
        yarn.get(
            HAUtil.isHAEnabled(yarn)
                ? YarnConfiguration.RM_CLUSTER_ID
                : YarnConfiguration.RM_ADDRESS));
    properties.put("queueName", conf.get("mapreduce.job.queuename", "default"));
    properties.putAll(JobProperties.of(request.qualified(conf), daily));
  }

  public static Submission workflow(
      Configuration conf, OozieServer server, RunRequest request, Path applications)
      throws IOException {
    Submission workflow =
        new Submission(conf, server, request, applications, request.night() != null);
    workflow.properties.put(OozieClient.APP_PATH, workflow.application());
    return workflow;
  }

  /** A coordinator for each day from the first to the last. */
  public static Submission schedule(
      Configuration conf,
      OozieServer server,
      RunRequest request,
      Path applications,
      LocalDate first,
      LocalDate last)
      throws IOException {
    Path days = DailyInput.of(request.inputs(), request.doneFlag()).root();
    FileSystem fs = Access.onCluster(conf, days);
    if (!fs.exists(days)) {
      throw new InputException(
          "the folder " + fs.makeQualified(days) + " does not exist",
          "check the input, or create the folder that the days will arrive in");
    }
    Access.requireReadable(conf, List.of(fs.getFileStatus(days)));
    Submission schedule = new Submission(conf, server, request, applications, true);
    schedule.properties.put(OozieClient.COORDINATOR_APP_PATH, schedule.application());
    schedule.properties.put("application", schedule.application());
    schedule.properties.put("start", server.startOf(first));
    schedule.properties.put("end", server.startOf(last.plusDays(1)));
    return schedule;
  }

  /** The job properties, which the caller may add to. */
  public Map<String, String> properties() {
    return properties;
  }

  public ResultStore store() {
    return store;
  }

  /** Deploys this version if need be, stops any rival, starts the job, and gives its id. */
  public String start(Optional<String> rival) throws IOException {
    deployment.install();
    if (rival.isPresent()) {
      server.kill(rival.get());
    }
    store.claim();
    String id = server.start(properties);
    OozieJob.record(store, id);
    return id;
  }

  private String application() {
    return deployment.folder().toUri().toString();
  }
}
