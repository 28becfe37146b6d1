package org.relmine.core.parse;

import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.relmine.core.InputException;
import org.relmine.core.parse.english.GivenTags;
import org.relmine.core.pattern.universal.UniversalGrammar;

/** One sentence of a CoNLL-U file. Its text is rebuilt from the words and their spacing. */
public final class ConlluBlock {
  private static final int FORM = 1;
  private static final int LEMMA = 2;
  private static final int UPOS = 3;
  private static final int XPOS = 4;
  private static final int FEATS = 5;
  private static final int HEAD = 6;
  private static final int DEPREL = 7;
  private static final Set<String> RELATIONS =
      Set.copyOf(
          Splitter.on(' ')
              .splitToList(
                  "acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse"
                      + " dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan"
                      + " parataxis punct reparandum root vocative xcomp"));

  /**
   * A word's line.
   *
   * @param linesBefore the comments and the multiword line since the previous word
   * @param noSpaceAfter whether the line itself says so
   * @param glued whether no space follows, by this line or by a multiword line
   */
  record Row(
      long line, String linesBefore, List<String> columns, boolean noSpaceAfter, boolean glued) {}

  private final List<Row> rows;
  private final String linesAfter;
  private final String text;
  private final int[] starts;
  private final int[] ends;

  ConlluBlock(List<Row> rows, String linesAfter) {
    this.rows = rows;
    this.linesAfter = linesAfter;
    starts = new int[rows.size()];
    ends = new int[rows.size()];
    StringBuilder joined = new StringBuilder();
    for (int token = 0; token < rows.size(); token++) {
      if (token > 0 && !rows.get(token - 1).glued()) {
        joined.append(' ');
      }
      starts[token] = joined.length();
      ends[token] = joined.append(rows.get(token).columns().get(FORM)).length();
    }
    text = joined.toString();
  }

  List<Row> rows() {
    return rows;
  }

  String linesAfter() {
    return linesAfter;
  }

  /** Whether the block is comments alone. */
  public boolean isEmpty() {
    return rows.isEmpty();
  }

  /** Parses the words anew; the parser sees none of the file's annotation. */
  public Sentence parseWith(Parser parser) {
    return parser.parse(text, starts, ends);
  }

  /**
   * The sentence as the file annotates it. A missing lemma is the form; a missing universal tag, X.
   *
   * @throws InputException with the line number, if a tag is unknown or the heads are not a forest
   */
  public Sentence annotated() {
    int[] heads = rows.stream().mapToInt(this::head).toArray();
    checkAcyclic(heads);
    return new Sentence(
        text,
        starts,
        ends,
        rows.stream().map(ConlluBlock::lemma).toArray(String[]::new),
        rows.stream().map(ConlluBlock::partOfSpeech).toArray(PartOfSpeech[]::new),
        column(XPOS),
        heads,
        column(DEPREL));
  }

  /**
   * The annotated sentence, with what the language's grammar reads filled in.
   *
   * @throws InputException also if the labels or tags are not those of Universal Dependencies
   */
  public Sentence completedFor(Language language) {
    Sentence sentence = annotated();
    if (rows.stream().allMatch(row -> row.columns().get(UPOS).equals(Conllu.BLANK))) {
      throw ConlluReader.badLine(
          rows.get(0).line(), "starts a sentence with no UPOS", "have the parser write them");
    }
    for (int token = 0; token < rows.size(); token++) {
      sentence.labels()[token] = universalLabel(rows.get(token));
    }
    for (int token = 0; token < rows.size(); token++) {
      List<String> columns = rows.get(token).columns();
      String features = columns.get(FEATS);
      if (language == Language.EN) {
        GivenTags.complete(sentence, token, features, columns.get(LEMMA).equals(Conllu.BLANK));
      } else if (language == Language.OTHER) {
        boolean denies = features.contains("Polarity=Neg") || features.contains("PronType=Neg");
        sentence.tags()[token] = denies ? UniversalGrammar.NEGATION : Conllu.BLANK;
      }
    }
    return sentence;
  }

  private static String universalLabel(Row row) {
    String label = row.columns().get(DEPREL).toLowerCase(Locale.ROOT);
    int colon = label.indexOf(':');
    if (!RELATIONS.contains(colon < 0 ? label : label.substring(0, colon))) {
      throw ConlluReader.badLine(
          row.line(), "has the unknown label " + label, "use those of Universal Dependencies 2");
    }
    return label;
  }

  private String[] column(int index) {
    return rows.stream().map(row -> row.columns().get(index)).toArray(String[]::new);
  }

  private static String lemma(Row row) {
    String lemma = row.columns().get(LEMMA);
    return lemma.equals(Conllu.BLANK) ? row.columns().get(FORM) : lemma;
  }

  private static PartOfSpeech partOfSpeech(Row row) {
    String name = row.columns().get(UPOS);
    if (name.equals(Conllu.BLANK)) {
      return PartOfSpeech.X;
    }
    PartOfSpeech tag = Enums.getIfPresent(PartOfSpeech.class, name).orNull();
    if (tag == null) {
      throw ConlluReader.badLine(
          row.line(), "has the unknown UPOS " + name, "use the tags of Universal Dependencies 2");
    }
    return tag;
  }

  private int head(Row row) {
    String written = row.columns().get(HEAD);
    Integer head = Ints.tryParse(written);
    if (head == null || head < 0 || head > rows.size()) {
      throw ConlluReader.badLine(
          row.line(), "has the head " + written, "give a word's ID, or 0 for the root");
    }
    return head - 1;
  }

  private void checkAcyclic(int[] heads) {
    int[] firstWalk = new int[heads.length];
    for (int walk = 1; walk <= heads.length; walk++) {
      int token = walk - 1;
      while (token != Sentence.ROOT && firstWalk[token] == 0) {
        firstWalk[token] = walk;
        token = heads[token];
      }
      if (token != Sentence.ROOT && firstWalk[token] == walk) {
        throw ConlluReader.badLine(
            rows.get(token).line(), "is part of a cycle of heads", "make the heads a tree");
      }
    }
  }
}
