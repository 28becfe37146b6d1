package org.relmine.core.extract;

import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.curate.EntityFilter;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.settings.Setting;

/**
 * What applying a result to new text takes. Threads can share it.
 *
 * @param settings those that the result was made with
 */
public record Model(
    NounRuns nounRuns,
    PhraseJoiner phrases,
    RelationIndex relations,
    EntityFilter entities,
    Setting.Source settings) {
  /** The same with one setting changed. */
  public Model with(Setting<?> setting, Object value) {
    return new Model(
        nounRuns,
        phrases,
        relations,
        entities,
        name -> name.equals(setting.property()) ? value.toString() : settings.get(name));
  }
}
