package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsConstants;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.core.InputException;
import org.relmine.core.input.Encoding;
import org.relmine.core.input.Format;
import org.relmine.core.parse.Conllu;
import org.relmine.core.parse.ConlluBlock;
import org.relmine.core.parse.ConlluReader;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Cabocha;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Settings;
import org.relmine.core.text.Paragraphs;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.parse.InputRecords;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.InputCheck;
import org.relmine.workflows.parse.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "parse",
    description = {
      "Write every sentence of a file with its dependency tree.",
      "A CoNLL-U file keeps its tokens and is parsed anew. CaboCha and KNP files are converted."
    })
final class ParseCommand implements Callable<Integer> {

  enum Output {
    CONLLU,
    CABOCHA
  }

  @Spec private CommandSpec spec;

  @Option(names = "--language", paramLabel = "en|ja", description = "The text's language.")
  private @Nullable String givenLanguage;

  @Option(
      names = "--format",
      paramLabel = "conllu|cabocha",
      description = "CoNLL-U (the default), or for Japanese the lattice of cabocha -f1.")
  private Output output = Output.CONLLU;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "How to read the file, such as parse.encoding=shift_jis: docs/input.md.")
  private Map<String, String> given = new LinkedHashMap<>();

  @Parameters(paramLabel = "FILE", description = "Any input that 'run' takes.")
  private String input;

  private Language language = Language.EN;

  /** A parser learns the corpus's frequent spellings as it goes, so each thread keeps its own. */
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<Parser> parsers = ThreadLocal.withInitial(() -> language.newParser());

  private long sentences;
  private String lastDocument = "";

  @Override
  public Integer call() throws IOException {
    if (givenLanguage != null) {
      given.put(ParseSettings.LANGUAGE.key(), givenLanguage);
    }
    Settings settings = new Settings(ParseSettings.READING, Settings.Preset.DEFAULT, given);
    language = ParseSettings.LANGUAGE.from(settings);
    if (language == Language.OTHER) {
      throw new InputException(
          "relmine parses only English and Japanese", "give --language en or ja");
    }
    if (output == Output.CABOCHA && language != Language.JA) {
      throw new InputException("CaboCha's format is for Japanese", "add --language ja");
    }
    Configuration conf = LocalRunner.newConfiguration();
    FileSystem.setDefaultUri(conf, FsConstants.LOCAL_FS_URI);
    settings.properties().forEach(conf::set);
    List<FileStatus> files = InputFiles.list(conf, List.of(input));
    Set<FileStatus> conllu = new HashSet<>();
    for (FileStatus file : files) {
      try (InputRecords records = new InputRecords(conf, file.getPath())) {
        if (records.format() == Format.CONLLU) {
          conllu.add(file);
        }
      }
    }
    // CoNLL-U that is to be parsed has no trees yet, which the check would take for a fault.
    InputCheck.require(conf, files.stream().filter(file -> !conllu.contains(file)).toList());
    int status = ExitCode.OK;
    for (FileStatus file : files) {
      if (conllu.contains(file)) {
        reparse(conf, file.getPath(), ParseSettings.ENCODING.from(settings));
        // The next file may be written as bytes, past this writer.
        spec.commandLine().getOut().flush();
      } else if (!ParallelDocuments.forEach(
          conf,
          file.getPath(),
          this::blocks,
          this::write,
          fault -> spec.commandLine().getErr().println("relmine: " + fault))) {
        status = ExitCode.USAGE;
      }
    }
    return status;
  }

  private void reparse(Configuration conf, Path file, Encoding encoding) throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    Parser parser = language.newParser();
    try (BufferedReader in =
        new BufferedReader(
            new InputStreamReader(
                InputRecords.open(conf, file), encoding.ofLines().charset().newDecoder()))) {
      if (output == Output.CONLLU) {
        Conllu.reparse(in, parser, out);
        return;
      }
      ConlluReader reader = new ConlluReader(in);
      for (ConlluBlock block = reader.next(); block != null; block = reader.next()) {
        Cabocha.write(block.parseWith(parser), out);
      }
    } catch (CharacterCodingException e) {
      throw new InputException(
          file.toUri().getPath() + " is not " + encoding.name() + " text", "set parse.encoding");
    } catch (InputException e) {
      throw e.in(file.toUri().getPath());
    } catch (IOException e) {
      throw InputRecords.unreadable(file.toUri().getPath(), e);
    }
  }

  private void write(Document document, List<byte[]> blocks) throws IOException {
    OutputStream out = ((Main) spec.root().userObject()).bytes();
    String id = document.getId().replaceAll("\\R", " ");
    for (byte[] block : blocks) {
      if (output == Output.CONLLU) {
        String start = id.equals(lastDocument) ? "" : "# newdoc id = " + id + "\n";
        out.write((start + "# sent_id = " + ++sentences + "\n").getBytes(UTF_8));
      }
      out.write(block);
      lastDocument = id;
    }
  }

  private List<byte[]> blocks(Document document) throws IOException {
    List<byte[]> blocks = new ArrayList<>();
    if (document.getParse() != null) {
      for (Sentence sentence : StoredParses.unpack(document.getParse())) {
        blocks.add(block(sentence));
      }
      return blocks;
    }
    Parser parser = parsers.get();
    for (String paragraph : Paragraphs.of(document.getText())) {
      for (String sentence : parser.split(paragraph)) {
        blocks.add(block(parser.parse(sentence)));
      }
    }
    return blocks;
  }

  private byte[] block(Sentence sentence) throws IOException {
    StringBuilder block = new StringBuilder(64 * sentence.size());
    if (output == Output.CONLLU) {
      Conllu.write(sentence, block);
    } else {
      Cabocha.write(sentence, block);
    }
    return block.toString().getBytes(UTF_8);
  }
}
