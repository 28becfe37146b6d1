package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.WordTraits;

/**
 * Tokenises a sentence, groups its words into bunsetsu and attaches those. As in the treebank, the
 * sentence is parsed without its asides in parentheses; their words join the bunsetsu before them.
 */
final class JapaneseParser implements Parser {
  private final JapaneseModel model;
  private final Tokeniser tokeniser = new Tokeniser();
  private final Chunker chunker = new Chunker();
  private final Attacher attacher = new Attacher();

  private record Analysis(List<Morpheme> words, List<Bunsetsu> bunsetsu) {}

  JapaneseParser(JapaneseModel model) {
    this.model = model;
  }

  @Override
  public List<String> split(String paragraph) {
    return SentenceSplitter.split(paragraph);
  }

  @Override
  public Sentence parse(String sentence) {
    Analysis analysis = analyse(sentence);
    return UniversalTree.of(sentence, analysis.words(), analysis.bunsetsu());
  }

  /** The dictionary only knows its own words, so each given token takes after the one it is in. */
  @Override
  public Sentence parse(String text, int[] starts, int[] ends) {
    Analysis own = analyse(text);
    List<Morpheme> given = new ArrayList<>();
    int at = 0;
    for (int token = 0; token < starts.length; token++) {
      while (at < own.words().size() && own.words().get(at).end() <= starts[token]) {
        at++;
      }
      String form = text.substring(starts[token], ends[token]);
      given.add(
          at < own.words().size() && own.words().get(at).start() < ends[token]
              ? own.words().get(at).recut(starts[token], ends[token], form)
              : new Morpheme(starts[token], ends[token], form, "特殊-空白", WordClass.SYMBOL));
    }
    return UniversalTree.of(
        text, given, moved(own.bunsetsu(), i -> own.words().get(i).start(), given));
  }

  @Override
  public WordTraits traits(String form) {
    return JapaneseLexicon.traits(form);
  }

  private Analysis analyse(String text) {
    IntList asides = Brackets.asides(text);
    List<Token> tokens = tokeniser.tokenise(text, asides);
    List<Bunsetsu> bunsetsu =
        tokens.isEmpty()
            ? List.of()
            : attacher.attach(
                tokens, chunker.boundaries(tokens, model.chunker()), model.attacher());
    List<Morpheme> words = new ArrayList<>(tokens.size());
    int aside = 0;
    for (Token token : tokens) {
      // An aside within a word, as in 祇（ぎ）園, stays a part of that word.
      for (; aside < asides.size() && asides.getInt(aside) < token.end(); aside += 2) {
        if (asides.getInt(aside) < token.start()) {
          addWords(text, asides.getInt(aside), asides.getInt(aside + 1), words);
        }
      }
      words.add(token.in(text));
    }
    for (; aside < asides.size(); aside += 2) {
      addWords(text, asides.getInt(aside), asides.getInt(aside + 1), words);
    }
    return new Analysis(
        words, asides.isEmpty() ? bunsetsu : moved(bunsetsu, i -> tokens.get(i).start(), words));
  }

  private void addWords(String text, int from, int to, List<Morpheme> words) {
    tokeniser.tokenise(text, from, to).forEach(token -> words.add(token.in(text)));
  }

  /** The same bunsetsu over other words of the same text. Some may be left empty. */
  private static List<Bunsetsu> moved(
      List<Bunsetsu> bunsetsu, IntUnaryOperator startOfToken, List<Morpheme> words) {
    if (bunsetsu.isEmpty()) {
      return List.of(new Bunsetsu(0, words.size(), Sentence.ROOT, Bunsetsu.Link.DEPENDENT));
    }
    List<Bunsetsu> moved = new ArrayList<>(bunsetsu.size());
    int end = 0;
    for (Bunsetsu one : bunsetsu) {
      int start = end;
      int limit =
          one.head() == Sentence.ROOT ? Integer.MAX_VALUE : startOfToken.applyAsInt(one.end());
      while (end < words.size() && words.get(end).start() < limit) {
        end++;
      }
      moved.add(new Bunsetsu(start, end, one.head(), one.link()));
    }
    return moved;
  }
}
