package org.relmine.core.parse.english;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.relmine.core.InputException;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;

/** The command behind bin/train-parser: trains an English model, or measures one. */
public final class TrainParser {
  private static final String USAGE = "run bin/train-parser train|score|speed MODEL FILE...";

  private TrainParser() {}

  public static void main(String[] args) throws IOException {
    try {
      run(List.of(args), System.out, System.err::println);
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  static void run(List<String> args, PrintStream out, Consumer<String> progress)
      throws IOException {
    if (args.size() < 3) {
      throw new InputException("too few arguments", USAGE);
    }
    Path model = Path.of(args.get(1));
    List<Path> files = args.stream().skip(2).map(Path::of).map(TrainParser::existing).toList();
    switch (args.get(0)) {
      case "train" -> train(model, files, progress);
      case "score" -> score(load(model), files, out);
      case "speed" -> speed(load(model), files, out);
      default -> throw new InputException("unknown action " + args.get(0), USAGE);
    }
  }

  private static Path existing(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + " is not a file", "check the path");
    }
    return file;
  }

  private static Parser load(Path model) throws IOException {
    try (InputStream in = Files.newInputStream(existing(model))) {
      return new EnglishParser(EnglishModel.read(in));
    }
  }

  private static void train(Path model, List<Path> files, Consumer<String> progress)
      throws IOException {
    if (!model.toString().endsWith(".model")) {
      // Otherwise a forgotten MODEL argument would overwrite the first treebank.
      throw new InputException(model + " is no name for a model", "end it in .model");
    }
    List<Sentence> treebank = new ArrayList<>();
    Lexicon.Builder corpus = new Lexicon.Builder();
    for (Path file : files) {
      progress.accept("reading " + file);
      if (TrainingFiles.isTreebank(file)) {
        treebank.addAll(TrainingFiles.treebank(file));
      } else {
        TrainingFiles.forEachParagraph(file, corpus::add);
      }
    }
    if (treebank.stream().noneMatch(sentence -> sentence.size() > 1)) {
      throw new InputException("there is no tree to learn from", "give a .conllu treebank");
    }
    treebank.forEach(sentence -> corpus.add(sentence.text()));
    progress.accept("clustering words");
    EnglishModel trained = EnglishTrainer.train(treebank, corpus.build(), progress);
    Files.createDirectories(model.toAbsolutePath().getParent());
    try (OutputStream file = Files.newOutputStream(model)) {
      trained.write(file);
    }
  }

  private static void score(Parser parser, List<Path> treebanks, PrintStream out)
      throws IOException {
    out.println(Accuracy.HEADER + "\tfile");
    for (Path file : treebanks) {
      out.println(Accuracy.row(TrainingFiles.treebank(file), parser) + "\t" + file);
    }
  }

  /** Times one pass over each corpus, the compiler's warm-up included. */
  private static void speed(Parser parser, List<Path> corpora, PrintStream out) throws IOException {
    out.println("sentences\ttokens\tsentences/s\ttokens/s\tfile");
    for (Path file : corpora) {
      List<String> paragraphs = new ArrayList<>();
      TrainingFiles.forEachParagraph(file, paragraphs::add);
      long sentences = 0;
      long tokens = 0;
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      for (String paragraph : paragraphs) {
        for (String sentence : parser.split(paragraph)) {
          sentences++;
          tokens += parser.parse(sentence).size();
        }
      }
      double seconds =
          (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
      out.printf(
          Locale.ROOT,
          "%d\t%d\t%.0f\t%.0f\t%s%n",
          sentences,
          tokens,
          sentences / seconds,
          tokens / seconds,
          file);
    }
  }
}
