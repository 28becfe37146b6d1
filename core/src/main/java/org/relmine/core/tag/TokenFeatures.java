package org.relmine.core.tag;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.WordTraits;
import org.relmine.core.parse.learn.Features;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.FeatureSet;

/** The hashed features of each word of a sentence. Serves one thread. */
public final class TokenFeatures {
  /** Goes up when any feature changes, since older models then mean nothing. */
  public static final int VERSION = 3;

  private static final int CACHED_WORDS = 1 << 16;

  /** Copies make a large weight cheap, so that a given tag can outweigh many features of a form. */
  private static final int TAG_COPIES = 4;

  /** Arrays have this many empty places before and after the sentence. */
  private static final int PAD = 3;

  private final Parser parser;
  private final FeatureSet set;
  private final Map<String, Word> cache = new HashMap<>();
  private final Features out = new Features();
  private Word[] words = new Word[0];
  private int[] lemmas = new int[0];
  private int[] tags = new int[0];
  private int[] labels = new int[0];
  private int[] heads = new int[0];
  private int[] dependents = new int[0];
  private int[] runStarts = new int[0];
  private int[] runEnds = new int[0];
  private int[] openers = new int[0];

  public TokenFeatures(Setting.Source settings) {
    parser = TaggerSettings.LANGUAGE.from(settings).newParser();
    set = TaggerSettings.FEATURES.from(settings);
  }

  /**
   * Works out a token's features when it is asked, until the next call. A parse is given if it came
   * with labels.
   */
  IntFunction<int[]> of(Sentence sentence, boolean given) {
    prepare(sentence);
    return token -> {
      int at = token + PAD;
      out.clear();
      out.add(0);
      if (set == FeatureSet.PAPER) {
        addPaper(at);
      } else {
        addWindow(at);
        addPhrase(at);
        addSpelling(at);
        if (given) {
          addGivenTags(at);
        }
      }
      return out.hashes();
    };
  }

  private void prepare(Sentence sentence) {
    int size = sentence.size() + 2 * PAD;
    words = new Word[size];
    Arrays.fill(words, Word.NONE);
    lemmas = new int[size];
    tags = new int[size];
    labels = new int[size];
    heads = new int[size];
    dependents = new int[size];
    openers = new int[size];
    if (cache.size() > CACHED_WORDS) {
      cache.clear();
    }
    int opener = 0;
    for (int token = 0, at = PAD; token < sentence.size(); token++, at++) {
      words[at] = cache.computeIfAbsent(sentence.form(token), form -> Word.of(form, parser));
      lemmas[at] = sentence.lemmas()[token].hashCode();
      tags[at] = sentence.tags()[token].hashCode();
      labels[at] = sentence.labels()[token].hashCode();
      int head = sentence.heads()[token];
      heads[at] = head == Sentence.ROOT ? 0 : head + PAD;
      if (head > token) {
        dependents[head + PAD] = at;
      }
      int kind = Character.getType(sentence.text().charAt(sentence.starts()[token]));
      openers[at] = opener;
      opener =
          kind == Character.START_PUNCTUATION ? at : kind == Character.END_PUNCTUATION ? 0 : opener;
    }
    findRuns(sentence);
  }

  /** A run is a compound noun with its adjectives and numbers, or any other word alone. */
  private void findRuns(Sentence sentence) {
    runStarts = new int[words.length];
    runEnds = new int[words.length];
    for (int start = 0, end = 1; start < sentence.size(); start = end++) {
      while (end < sentence.size() && inRun(sentence, start) && inRun(sentence, end)) {
        end++;
      }
      Arrays.fill(runStarts, start + PAD, end + PAD, start + PAD);
      Arrays.fill(runEnds, start + PAD, end + PAD, end + PAD - 1);
    }
  }

  private int placeInRun(int at) {
    return (at == runStarts[at] ? 1 : 0) + (at == runEnds[at] ? 2 : 0);
  }

  private static boolean inRun(Sentence sentence, int token) {
    return switch (sentence.partsOfSpeech()[token]) {
      case NOUN, PROPN, NUM -> true;
      default -> {
        String label = sentence.labels()[token];
        char first = sentence.text().charAt(sentence.starts()[token]);
        yield label.equals("amod") || label.equals("compound") || "-・＝".indexOf(first) >= 0;
      }
    };
  }

  /** The word and two on each side, and the head and nearest dependent of it and the next to it. */
  private void addPaper(int at) {
    for (int other = at - 2; other <= at + 2; other++) {
      addPaperWord(other);
    }
    for (int other = at - 1; other <= at + 1; other++) {
      addPaperWord(heads[other]);
      addPaperWord(dependents[other]);
    }
  }

  private void addPaperWord(int at) {
    out.add(words[at].form());
    out.add(lemmas[at]);
    out.add(tags[at]);
    out.add(words[at].traits().fineClass());
  }

  private void addWindow(int at) {
    for (int other = at - 2; other <= at + 2; other++) {
      out.add(words[other].form());
      out.add(tags[other], words[other].shape());
      out.add(words[other].traits().fineClass());
    }
    for (int other = at - 1; other <= at + 1; other++) {
      WordTraits traits = words[other].traits();
      out.add(traits.broadClass());
      out.add(traits.meaning());
      out.add(traits.usage(), words[other].shape());
    }
    for (int left = at - 1; left <= at; left++) {
      Word one = words[left];
      Word two = words[left + 1];
      out.add(one.form(), two.form());
      out.add(tags[left], tags[left + 1]);
      out.add(one.form(), tags[left + 1]);
      out.add(tags[left], two.form());
      out.add(one.traits().broadClass(), two.traits().broadClass());
      out.add(one.traits().meaning(), two.traits().meaning());
    }
    out.add(lemmas[at], tags[at]);
    out.add(words[at - 1].shape(), words[at].shape(), words[at + 1].shape());
    out.add(words[at + 1].form(), words[at + 2].form());
    out.add(words[at - 2].form(), words[at - 1].form());
  }

  /** A phrase's last word tells its type, and what stands around it tells where it ends. */
  private void addPhrase(int at) {
    int first = runStarts[at];
    int last = runEnds[at];
    int place = placeInRun(at);
    int governor = heads[last];
    out.add(place, tags[at]);
    out.add(place, words[last].form());
    out.add(words[last].form());
    out.add(place, words[last].suffixes()[words[last].pieces().length > 0 ? 0 : 2]);
    out.add(place, words[last].traits().fineClass());
    out.add(place, words[last].traits().meaning(), tags[last]);
    out.add(place, tags[first], tags[last]);
    out.add(place, words[first].traits().fineClass());
    out.add(place, words[first - 1].form());
    out.add(place, words[last + 1].form());
    out.add(place, words[openers[at]].form(), words[at].shape());
    out.add(place, labels[at]);
    out.add(labels[last], lemmas[governor]);
    out.add(labels[last], words[governor].traits().fineClass());
    out.add(words[last + 1].form(), words[last + 2].form());
    out.add(place, words[first - 1].form(), words[last + 1].form());
    out.add(place, words[at].traits().usage(), words[at].traits().broadClass());
    out.add(words[openers[at]].form(), words[at - 1].shape(), words[at + 1].shape());
  }

  /**
   * A corpus's own tags are corrected by hand, and tell names far more surely than a parser's. This
   * second copy takes that trust, so that the first still suits raw text.
   */
  private void addGivenTags(int at) {
    int place = placeInRun(at);
    out.addToBag(1, tags[at], 0, 0);
    out.addToBag(2, tags[at], words[at].shape(), 0);
    out.addToBag(3, tags[at], place, 0);
    out.addToBag(4, tags[at - 1], tags[at], 0);
    out.addToBag(5, tags[at], tags[at + 1], 0);
    out.addToBag(6, tags[runStarts[at]], tags[runEnds[at]], place);
    out.addToBag(7, tags[at], words[at].traits().usage(), 0);
    out.addToBag(8, tags[at - 1], 0, 0);
    out.addToBag(9, tags[at + 1], 0, 0);
    for (int copy = 0; copy < TAG_COPIES; copy++) {
      out.addToBag(10, tags[at], copy, 0);
      out.addToBag(11, tags[at], copy, place);
    }
  }

  private void addSpelling(int at) {
    Word word = words[at];
    // One kanji says as much as a syllable of letters.
    int skip = word.pieces().length > 0 ? 0 : 1;
    out.add(word.prefixes()[2 * skip]);
    out.add(word.prefixes()[1]);
    out.add(word.suffixes()[3 * skip]);
    out.add(word.suffixes()[1]);
    out.add(word.suffixes()[2]);
    out.add(words[at + 1].suffixes()[words[at + 1].pieces().length > 0 ? 0 : 2]);
    WordTraits next = words[at + 1].traits();
    out.add(word.shape(), word.traits().fineClass() == 0 ? 1 : 0, words[at + 1].form());
    out.add(word.shape(), next.meaning(), next.broadClass());
    for (int piece : word.pieces()) {
      out.addToBag(0, piece, 0, 0);
    }
  }
}
