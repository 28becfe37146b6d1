import java.io.IOException;
import java.io.PrintWriter;
import org.relmine.avro.RunBatch;
import org.relmine.core.count.Batch;
import org.relmine.core.text.ParseCount;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Result;

/** Prints a result's number of tokens, and then each distinct noun run after its count. */
final class NounRunCounts {
  public static void main(String[] args) throws IOException, InterruptedException {
    Result real = Real.open(args[0]);
    PrintWriter out = new PrintWriter(System.out);
    out.println(real.manifest(ParseStage.NAME).count(ParseCount.TOKENS));
    for (RunBatch batch : real.readAll(PhrasesStage.RUNS)) {
      Batch.forEach(batch.getEntries(), (run, count) -> out.println(count + "\t" + run.text()));
    }
    out.flush();
  }
}
