package org.relmine.workflows.words;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.InputException;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.text.ParseCount;
import org.relmine.workflows.graph.Plan;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageRunner;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.store.ResultStore;
import org.relmine.workflows.svd.GivenTable;
import org.relmine.workflows.svd.SvdStage;

public class WordsStageTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Stage hugeCorpus =
      new GivenTable<>(
          ParseStage.SENTENCES, List.of(), 1, ParseCount.SENTENCES, Training.MAX_SENTENCES + 1);

  /** Under Oozie the stage has no node, and must run when the launcher is asked for the next. */
  @Test
  public void runsBeforeTheNodeOfThePassedOverSvdAndRefusesACorpusPastItsLimit() {
    String refusal = assertThrows(InputException.class, () -> runThroughSvd("words")).getMessage();
    assertTrue(
        refusal,
        refusal.contains("at most 100,000,000 sentences") && refusal.contains("words.file"));
  }

  @Test
  public void isPassedOverByAnotherMethod() throws IOException {
    Plan plan = runThroughSvd("sparse");
    assertTrue(plan.isDone(Iterables.getLast(plan.nodes())));
    assertEquals(
        List.of("parse"),
        Stream.of(folder.getRoot().list()).filter(name -> !name.startsWith("_")).toList());
  }

  private Plan runThroughSvd(String vectors) throws IOException {
    Configuration conf = LocalRunner.newConfiguration();
    conf.set(JoinSettings.VECTORS.property(), vectors);
    ResultStore store = new ResultStore(conf, new Path(folder.getRoot().toURI()));
    Plan plan = new Plan(List.of(hugeCorpus, new WordsStage(), new SvdStage()), conf, store);
    new StageRunner(plan, conf, store, new Progress() {})
        .runThrough(Iterables.getLast(plan.nodes()));
    return plan;
  }
}
