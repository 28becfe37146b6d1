package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsConstants;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.InputException;
import org.relmine.core.parse.Conllu;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.text.Paragraphs;
import org.relmine.mappers.parse.InputRecords;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.InputFiles;
import org.relmine.workflows.parse.ParseStage;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "parse",
    description = "Write every sentence of a file as CoNLL-U. A .conllu file keeps its tokens.")
final class ParseCommand implements Callable<Integer> {
  /** Documents are parsed on all cores, this much text at a time. */
  private static final int BATCH_CHARS = 1 << 20;

  @Spec private CommandSpec spec;

  @Option(names = "--language", paramLabel = "en", description = "The text's language.")
  private Language language = Language.EN;

  @Parameters(paramLabel = "FILE", description = "Plain text, JSON Lines or CoNLL-U.")
  private String input;

  private long sentences;
  private String lastDocument = "";

  @Override
  public Integer call() throws IOException {
    Configuration conf = LocalRunner.newConfiguration();
    FileSystem.setDefaultUri(conf, FsConstants.LOCAL_FS_URI);
    int status = ExitCode.OK;
    for (FileStatus file : InputFiles.list(conf, List.of(input))) {
      if (file.getPath().getName().matches("(?i).*\\.conllu(\\.\\w+)?")) {
        reparse(conf, file.getPath());
      } else if (!parse(conf, file.getPath())) {
        status = ExitCode.USAGE;
      }
    }
    return status;
  }

  private void reparse(Configuration conf, Path file) throws IOException {
    try (BufferedReader in =
        new BufferedReader(
            new InputStreamReader(InputRecords.open(conf, file), UTF_8.newDecoder()))) {
      Conllu.reparse(in, language.newParser(), spec.commandLine().getOut());
    } catch (CharacterCodingException e) {
      throw new InputException(file.toUri().getPath() + " is not UTF-8 text", "save it as UTF-8");
    } catch (InputException e) {
      throw e.in(file.toUri().getPath());
    } catch (IOException e) {
      throw InputRecords.unreadable(file.toUri().getPath(), e);
    }
  }

  /** Whether every record was good. */
  private boolean parse(Configuration conf, Path file) throws IOException {
    boolean clean = true;
    List<Document> batch = new ArrayList<>();
    int chars = 0;
    try (InputRecords records = new InputRecords(conf, file)) {
      while (records.hasNext()) {
        SpecificRecord record = records.next();
        if (record instanceof RejectedRecord bad) {
          spec.commandLine().getErr().println("relmine: " + ParseStage.describe(bad));
          clean = false;
        } else if (record instanceof Document document) {
          batch.add(document);
          chars += document.getText().length();
        }
        if (chars >= BATCH_CHARS || !records.hasNext()) {
          write(batch);
          batch.clear();
          chars = 0;
        }
      }
    }
    return clean;
  }

  private void write(List<Document> batch) throws IOException {
    ThreadLocal<Parser> parsers = ThreadLocal.withInitial(language::newParser);
    List<List<String>> parsed =
        batch.parallelStream().map(document -> blocks(document, parsers.get())).toList();
    PrintWriter out = spec.commandLine().getOut();
    for (int i = 0; i < batch.size(); i++) {
      String id = batch.get(i).getId().replaceAll("\\R", " ");
      for (String block : parsed.get(i)) {
        out.print(id.equals(lastDocument) ? "" : "# newdoc id = " + id + "\n");
        out.print("# sent_id = " + ++sentences + "\n" + block);
        lastDocument = id;
      }
    }
  }

  private static List<String> blocks(Document document, Parser parser) {
    List<String> blocks = new ArrayList<>();
    for (String paragraph : Paragraphs.of(document.getText())) {
      for (String sentence : parser.split(paragraph)) {
        StringBuilder block = new StringBuilder();
        try {
          Conllu.write(parser.parse(sentence), block);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
        blocks.add(block.toString());
      }
    }
    return blocks;
  }
}
