package org.relmine.core;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Sentences with given or random trees, so that a test does not depend on the parser's model. */
public final class Trees {
  private static final java.util.regex.Pattern TOKEN =
      java.util.regex.Pattern.compile(
          "(\\+?)(([^=/#]+)(?:#\\d)?)(?:=([^/]+))?/([^/]+)(?:/(.+)>(.+))?");
  private static final List<String> RANDOM_WORDS =
      Splitter.on(' ')
          .splitToList(
              "Ann/NNP Bob/NNP Åsa/NNP 𝐀x/NNP May/NNP St/NNP The/DT town/NN armies=army/NNS is=be/VBZ was=be/VBD wrote=write/VBD"
                  + " born=bear/VBN making=make/VBG go/VB may/MD not/RB on/RB of/IN in/IN by/IN if/IN to/TO the/DT no/DT who/WP"
                  + " where/WRB and/CC old/JJ one/CD his/PRP$ 's/POS \"/'' -/HYPH ,/,");
  private static final List<String> LABELS =
      Splitter.on(' ')
          .splitToList(
              "nsubj nsubj nsubj:pass obj obj iobj obl obl nmod nmod:poss nmod:desc compound compound:prt flat amod appos conj conj"
                  + " cc cc:preconj acl acl:relcl advcl xcomp ccomp advmod case mark fixed cop aux aux:pass det parataxis punct");

  private Trees() {}

  /**
   * Reads tokens of the form {@code FORM=LEMMA/TAG/LABEL>HEAD}. The lemma is optional, the head is
   * named by its form, and the root has none. A repeated form takes {@code #2}, and a leading
   * {@code +} means no space before.
   */
  public static Sentence gold(String tokens) {
    var parts =
        Splitter.on(' ')
            .splitToStream(tokens)
            .map(token -> TOKEN.matcher(token).results().findFirst().orElseThrow())
            .toList();
    List<String> names = parts.stream().map(part -> part.group(2)).toList();
    int size = parts.size();
    int[] starts = new int[size];
    int[] ends = new int[size];
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < size; i++) {
      starts[i] = text.append(i > 0 && parts.get(i).group(1).isEmpty() ? " " : "").length();
      ends[i] = text.append(parts.get(i).group(3)).length();
    }
    int[] heads = parts.stream().mapToInt(part -> names.indexOf(part.group(7))).toArray();
    assertEquals(
        "roots of " + text, 1, IntStream.of(heads).filter(head -> head == Sentence.ROOT).count());
    return new Sentence(
        text.toString(),
        starts,
        ends,
        parts.stream()
            .map(part -> Objects.requireNonNullElse(part.group(4), part.group(3)))
            .toArray(String[]::new),
        parts.stream()
            .map(part -> universal(part.group(5), part.group(6)))
            .toArray(PartOfSpeech[]::new),
        parts.stream().map(part -> part.group(5)).toArray(String[]::new),
        heads,
        parts.stream()
            .map(part -> Objects.requireNonNullElse(part.group(6), "root"))
            .toArray(String[]::new));
  }

  /** Any tree at all, as a parser can give for text that is not prose. */
  public static Sentence random(Random random, int size) {
    Sentence sentence =
        gold(
            IntStream.range(0, size)
                .mapToObj(
                    i ->
                        i == 0
                            ? "Root/NNP"
                            : (random.nextInt(4) == 0 ? "+" : "")
                                + pick(RANDOM_WORDS, random)
                                + "/"
                                + pick(LABELS, random)
                                + ">Root")
                .collect(joining(" ")));
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(order, random);
    for (int i = 0; i < size; i++) {
      sentence.heads()[order.get(i)] = i == 0 ? Sentence.ROOT : order.get(random.nextInt(i));
    }
    sentence.labels()[0] = pick(LABELS, random);
    sentence.labels()[order.get(0)] = "root";
    return sentence;
  }

  private static String pick(List<String> options, Random random) {
    return options.get(random.nextInt(options.size()));
  }

  private static PartOfSpeech universal(String tag, String label) {
    if (tag.startsWith("VB") || tag.equals("MD")) {
      return label != null && label.matches("cop|aux.*") ? PartOfSpeech.AUX : PartOfSpeech.VERB;
    }
    return switch (tag) {
      case "NNP", "NNPS" -> PartOfSpeech.PROPN;
      case "NN", "NNS" -> PartOfSpeech.NOUN;
      case "JJ" -> PartOfSpeech.ADJ;
      case "RB", "WRB" -> PartOfSpeech.ADV;
      case "IN", "RP" -> PartOfSpeech.ADP;
      case "DT" -> PartOfSpeech.DET;
      case "CC" -> PartOfSpeech.CCONJ;
      case "CD" -> PartOfSpeech.NUM;
      case "TO", "POS" -> PartOfSpeech.PART;
      case "PRP", "PRP$", "WP", "WP$", "WDT" -> PartOfSpeech.PRON;
      default -> PartOfSpeech.PUNCT;
    };
  }
}
