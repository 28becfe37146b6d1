package org.relmine.core.parse.english;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.ModelFile;

/**
 * Finds dictionary forms by changing a word's ending. A word that the treebank has with this tag
 * takes its commonest change. Another takes that of its longest known suffix, preferring a change
 * whose result occurs in the corpus.
 */
final class Lemmatiser {
  private static final int LONGEST_SUFFIX = 5;
  private static final int CHANGES_KEPT = 3;
  private static final int LONGEST_CUT = 4;
  private static final int LONGEST_ADDITION = 2;
  private static final Set<String> INFLECTED =
      Set.of("NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS");

  /** A change is the number of letters to cut, as one char, then the letters to append. */
  private static final String UNCHANGED = "\0";

  private final List<String> changes;

  /** A key gives its commonest change, the key plus one the next commonest, and so on. */
  private final Int2IntMap changeOf;

  private Lemmatiser(List<String> changes, Int2IntMap changeOf) {
    this.changes = changes;
    this.changeOf = changeOf;
  }

  String lemma(Word word, Tag tag, Lexicon lexicon) {
    String penn = tag.penn();
    boolean keepsCase =
        penn.startsWith("NNP")
            || penn.equals("ADD")
            || (word.capitalShare() >= Lexicon.USUALLY_CAPITALISED && !penn.startsWith("V"));
    String base = keepsCase ? word.form() : word.form().toLowerCase(Locale.ROOT);
    int known = changeOf.getOrDefault(wordKey(word.lower(), penn), -1);
    if (known >= 0) {
      return apply(changes.get(known), base);
    }
    boolean inflected = INFLECTED.contains(penn) && !Character.isDigit(Characters.at(base, 0));
    return inflected ? guess(base, penn, lexicon) : base;
  }

  private String guess(String form, String penn, Lexicon lexicon) {
    String irregular =
        penn.equals("VBD") || penn.equals("VBN") ? IrregularVerbs.baseOf(form) : null;
    if (irregular != null) {
      return irregular;
    }
    String first = null;
    for (int length = Math.min(LONGEST_SUFFIX, form.length() - 1); length > 0; length--) {
      int key = suffixKey(form, length, penn);
      for (int rank = 0; rank < CHANGES_KEPT && changeOf.containsKey(key + rank); rank++) {
        String lemma = apply(changes.get(changeOf.get(key + rank)), form);
        if (!lemma.equals(form) && lemma.length() > 2 && lexicon.contains(lemma)) {
          return lemma;
        }
        first = first == null ? lemma : first;
      }
    }
    return first == null ? form : first;
  }

  private static String apply(String change, String form) {
    int kept = form.length() - change.charAt(0);
    boolean applies = !change.equals(UNCHANGED) && kept >= 0 && kept + change.length() > 1;
    return applies ? form.substring(0, kept) + change.substring(1) : form;
  }

  private static String change(String form, String lemma) {
    int shared = 0;
    while (form.regionMatches(true, shared, lemma, shared, 1)) {
      shared++;
    }
    return (char) (form.length() - shared) + lemma.substring(shared);
  }

  private static int wordKey(int lower, String penn) {
    return Spelling.extend(lower, penn.hashCode());
  }

  private static int suffixKey(String form, int length, String penn) {
    return Spelling.extend(wordKey(Spelling.suffix(form, length), penn), length);
  }

  static Lemmatiser train(List<Sentence> treebank) {
    Map<Integer, List<String>> votes = new TreeMap<>();
    IntSet seen = new IntOpenHashSet();
    for (Sentence sentence : treebank) {
      for (int token = 0; token < sentence.size(); token++) {
        String form = sentence.form(token);
        String penn = sentence.tags()[token];
        String change = change(form, sentence.lemmas()[token]);
        // Digits hash alike, and the treebank's changes to singular names only mend typing errors.
        if (penn.equals("NNP") || form.chars().anyMatch(Character::isDigit)) {
          continue;
        }
        int key = wordKey(Spelling.lower(form), penn);
        votes.computeIfAbsent(key, unused -> new ArrayList<>()).add(change);
        boolean regular =
            IrregularVerbs.baseOf(form.toLowerCase(Locale.ROOT)) == null
                && change.charAt(0) <= LONGEST_CUT
                && change.length() <= LONGEST_ADDITION + 1;
        if (regular && INFLECTED.contains(penn) && seen.add(key)) {
          int longest = Math.min(LONGEST_SUFFIX, form.length());
          for (int length = Math.max(1, change.charAt(0)); length <= longest; length++) {
            votes
                .computeIfAbsent(suffixKey(form, length, penn), unused -> new ArrayList<>())
                .add(change);
          }
        }
      }
    }
    List<String> changes = new ArrayList<>();
    Int2IntMap changeOf = new Int2IntOpenHashMap();
    for (Map.Entry<Integer, List<String>> ballot : votes.entrySet()) {
      List<String> ranked = Frequencies.commonestFirst(ballot.getValue().stream());
      for (int rank = 0; rank < Math.min(CHANGES_KEPT, ranked.size()); rank++) {
        if (!changes.contains(ranked.get(rank))) {
          changes.add(ranked.get(rank));
        }
        changeOf.put(ballot.getKey() + rank, changes.indexOf(ranked.get(rank)));
      }
    }
    return new Lemmatiser(changes, changeOf);
  }

  void write(DataOutput out) throws IOException {
    ModelFile.writeStrings(changes, out);
    ModelFile.writeMap(changeOf, out);
  }

  static Lemmatiser read(DataInput in) throws IOException {
    return new Lemmatiser(ModelFile.readStrings(in), ModelFile.readMap(in));
  }
}
