import java.io.IOException;
import java.io.PrintWriter;
import org.relmine.core.text.ParseCount;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Result;

/** Prints a result's number of tokens, and then each distinct noun run after its count. */
final class NounRunCounts {
  public static void main(String[] args) throws IOException {
    Result real = Real.open(args[0]);
    PrintWriter out = new PrintWriter(System.out);
    out.println(real.manifest(ParseStage.NAME).count(ParseCount.TOKENS));
    real.forEach(
        PhrasesStage.RUNS,
        run -> out.println(run.getCount() + "\t" + String.join("\t", run.getWords())));
    out.flush();
  }
}
