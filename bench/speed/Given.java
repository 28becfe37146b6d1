import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.relmine.avro.PatternRow;
import org.relmine.core.settings.Setting;
import org.relmine.core.vector.MatrixCount;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;
import relmine.shaded.org.apache.avro.specific.SpecificRecord;

/** Stands in for a stage, with tables that a benchmark makes. */
record Given(String name, List<Table<?>> outputs, Filler filler) implements Stage {
  interface Filler {
    void fill(StageContext context) throws IOException;
  }

  /** A stage of one table, whose number of records goes to the counter. */
  static <T extends SpecificRecord> Given of(
      Table<T> table, Stream<T> records, Enum<?> counter, Filler more) {
    return new Given(
        table.stage(),
        List.of(table),
        context -> {
          try (var out = context.create(table)) {
            for (T record : (Iterable<T>) records::iterator) {
              out.append(record);
              context.add(counter, 1);
            }
          }
          more.fill(context);
        });
  }

  static Given matrix(Stream<PatternRow> rows, int columns) {
    return of(
        PmiStage.ROWS,
        rows,
        MatrixCount.ROWS,
        context -> context.add(MatrixCount.COLUMNS, columns));
  }

  @Override
  public List<String> inputs() {
    return List.of();
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of();
  }

  @Override
  public void run(StageContext context) throws IOException {
    filler.fill(context);
  }

  @Override
  public String summary(Manifest manifest) {
    return "given";
  }
}
