package org.relmine.workflows;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.settings.NightlySettings;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.workflows.graph.Fingerprints;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.Plan;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageRunner;
import org.relmine.workflows.nightly.Continuity;
import org.relmine.workflows.nightly.Tuning;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.relations.History;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import org.relmine.workflows.tagger.TaggerFolder;

/** A request, its input files and its output folder's state, worked out into a plan. */
public final class WorkflowRun {
  private static final String REDO_NOTE = "redo-";

  private final Configuration conf;
  private final ResultStore store;

  private final @Nullable History history;
  private final Plan plan;

  /** Reads the output folder and changes nothing there. Puts the settings into {@code conf}. */
  public WorkflowRun(Configuration conf, RunRequest request, List<FileStatus> files)
      throws IOException {
    this.conf = conf;
    LocalDate night = request.night();
    store = new ResultStore(conf, request.output());
    store.checkClaim();
    request.workflow().requireOwn(store);
    store.publications().requireKind(night != null);
    request.continuing(conf).settings(!Parallelism.isLocal(conf)).properties().forEach(conf::set);
    Curation.findIn(store.root(), conf);
    if (ParseSettings.TAGGER.from(conf::getRaw).isPresent()) {
      TaggerFolder.open(conf, ParseSettings.TAGGER).supplyEntities(conf);
    }
    if (request.workflow() == Workflow.TAGGER_APPLY) {
      TaggerFolder tagger = TaggerFolder.open(conf, TaggerSettings.MODEL);
      if (!request.given().containsKey(ParseSettings.LANGUAGE.key())) {
        conf.set(ParseSettings.LANGUAGE.property(), tagger.language().name());
      }
      tagger.requireLanguage(conf);
    }
    if (night == null) {
      history = null;
    } else {
      history =
          new History(
              night,
              Maps.filterValues(store.publications().nights(), this::hasRelations),
              new Continuity(store.notes()).highestId());
      if (files.isEmpty() && history.published().containsKey(night)) {
        throw new InputException(
            "no day up to " + night + " has any text now, and that night's earlier result stands",
            "restore the text, or delete result-" + night + "-*.json to withdraw the result");
      }
      new Tuning(store.notes()).applyTo(conf);
    }
    List<Stage> stages = request.workflow().stages(files, history);
    for (Stage stage : stages) {
      conf.set(
          Fingerprints.SALT + stage.name(),
          store.notes().read(REDO_NOTE + stage.name()).orElse(""));
    }
    plan = new Plan(stages, conf, store);
  }

  /**
   * Makes every later run work the stage out again, and so all that depends on it. The published
   * result stays as it is until such a run replaces it.
   */
  public static void redo(ResultStore store, String stage) throws IOException {
    store.notes().write(REDO_NOTE + stage, UUID.randomUUID().toString());
  }

  /** A night whose relations are damaged is passed over, so that it stops no other. */
  private boolean hasRelations(Result result) {
    try {
      return store
          .committed(RelationsStage.NAME, result.manifest(RelationsStage.NAME).fingerprint())
          .isPresent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Plan plan() {
    return plan;
  }

  public ResultStore store() {
    return store;
  }

  public StageRunner runner(Progress progress) {
    return new StageRunner(plan, conf, store, progress);
  }

  /** Runs what is missing, and publishes the result. */
  public Result finish(Progress progress) throws IOException {
    List<Manifest> manifests = runner(progress).runAll();
    Result result;
    if (history == null) {
      result = store.publications().publish(manifests);
    } else {
      Continuity continuity = new Continuity(store.notes());
      if (!continuity.isAccepted(history.night())) {
        history.requireNoCollapse(
            store.result(manifests), NightlySettings.MIN_SHARE.from(conf::get));
      }
      long highestId =
          store.result(manifests).manifest(RelationsStage.NAME).count(RelationCount.HIGHEST_ID);
      continuity.keep(conf::get, Math.toIntExact(highestId));
      result =
          store
              .publications()
              .publish(manifests, history.night(), NightlySettings.KEEP.from(conf::get));
      new Tuning(store.notes()).keep(plan.stages(), conf, result);
    }
    store.removeScratch();
    return result;
  }
}
