package org.relmine.core.parse.train;

import com.google.common.base.Enums;
import java.io.ByteArrayOutputStream;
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
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.ParserModels;
import org.relmine.core.parse.japanese.JapaneseLexicon;

/** The command behind bin/train-parser: trains a model, or measures one. */
public final class TrainParser {
  private static final String USAGE =
      "run bin/train-parser [en|ja] train|score|speed|classes MODEL FILE...";

  private TrainParser() {}

  public static void main(String[] args) throws IOException {
    try {
      run(List.of(args), System.out, System.err::println);
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  public static void run(List<String> args, PrintStream out, Consumer<String> progress)
      throws IOException {
    Language named =
        args.isEmpty()
            ? null
            : Enums.getIfPresent(Language.class, args.get(0).toUpperCase(Locale.ROOT)).orNull();
    if (named == null) {
      run(Language.EN.models(), args, out, progress);
    } else {
      run(named.models(), args.subList(1, args.size()), out, progress);
    }
  }

  private static void run(
      ParserModels models, List<String> args, PrintStream out, Consumer<String> progress)
      throws IOException {
    if (args.size() < 3) {
      throw new InputException("too few arguments", USAGE);
    }
    Path model = Path.of(args.get(1));
    List<Path> files = args.stream().skip(2).map(Path::of).map(TrainParser::existing).toList();
    switch (args.get(0)) {
      case "train" -> train(model, trained -> models.train(files, progress, trained));
      case "classes" -> train(model, trained -> JapaneseLexicon.train(files, trained));
      case "score" -> score(models, load(models, model), files, out);
      case "speed" -> speed(load(models, model), files, out);
      default -> throw new InputException("unknown action " + args.get(0), USAGE);
    }
  }

  private static Path existing(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + " is not a file", "check the path");
    }
    return file;
  }

  private static Parser load(ParserModels models, Path model) throws IOException {
    try (InputStream in = Files.newInputStream(existing(model))) {
      return models.read(in).get();
    }
  }

  private interface Training {
    void writeTo(OutputStream out) throws IOException;
  }

  private static void train(Path model, Training training) throws IOException {
    if (!model.toString().endsWith(".model")) {
      // Otherwise a forgotten MODEL argument would overwrite the first treebank.
      throw new InputException(model + " is no name for a model", "end it in .model");
    }
    ByteArrayOutputStream trained = new ByteArrayOutputStream();
    training.writeTo(trained);
    Files.createDirectories(model.toAbsolutePath().getParent());
    Files.write(model, trained.toByteArray());
  }

  private static void score(
      ParserModels models, Parser parser, List<Path> treebanks, PrintStream out)
      throws IOException {
    out.println(models.scoreHeader() + "\tfile");
    for (Path file : treebanks) {
      out.println(models.score(file, parser) + "\t" + file);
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
