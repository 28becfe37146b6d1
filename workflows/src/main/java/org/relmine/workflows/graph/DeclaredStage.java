package org.relmine.workflows.graph;

import java.util.List;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.store.Table;

/** A stage whose declaration is fixed. */
public abstract class DeclaredStage implements Stage {
  private final String name;
  private final List<String> inputs;
  private final List<Table<?>> outputs;
  private final List<Setting<?>> settings;

  protected DeclaredStage(
      String name, List<String> inputs, List<Table<?>> outputs, List<Setting<?>> settings) {
    this.name = name;
    this.inputs = inputs;
    this.outputs = outputs;
    this.settings = settings;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<String> inputs() {
    return inputs;
  }

  @Override
  public List<Table<?>> outputs() {
    return outputs;
  }

  @Override
  public List<Setting<?>> settings() {
    return settings;
  }
}
