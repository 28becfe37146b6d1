package org.relmine.core.parse.english;

import org.relmine.core.parse.learn.Features;

/**
 * The features that choose the parser's next move. s0, s1 and s2 are the heads on the stack, from
 * the top down; b0, b1 and b2 are the tokens still to come.
 */
final class StateFeatures {
  private StateFeatures() {}

  static void extract(State state, Tagged sentence, Features f) {
    f.clear();
    addHeads(state, sentence, f);
    addPair(state, sentence, f);
    addLookahead(state, sentence, f);
    addDependents(state, sentence, f);
    addMarkers(state, sentence, f);
  }

  private static void addHeads(State top, Tagged sentence, Features f) {
    int[] word = sentence.word;
    int[] tag = sentence.tag;
    int s0 = top.head;
    int s1 = top.below.head;
    int b0 = top.next;
    f.add(word[s0], tag[s0]);
    f.add(word[s1], tag[s1]);
    f.add(word[b0], tag[b0]);
    f.add(sentence.cluster[s0], tag[s0]);
    f.add(sentence.cluster[s1], tag[s1]);
    f.add(tag[s0], sentence.alternative[s0], sentence.universal[s1]);
    f.add(tag[s1], sentence.alternative[s1], sentence.universal[s0]);
    f.add(tag[b0], sentence.alternative[b0], sentence.universal[s0]);
    f.add(tag[s0], top.leftTags);
    f.add(tag[s1], top.below.leftTags);
    f.add(tag[s1], top.below.rightTags, sentence.universal[s0]);
  }

  private static void addPair(State top, Tagged sentence, Features f) {
    int[] word = sentence.word;
    int[] tag = sentence.tag;
    int[] universal = sentence.universal;
    int s0 = top.head;
    int s1 = top.below.head;
    int s2 = top.below.below.head;
    int distance = s1 < s0 ? Tagged.grade(s0 - s1) : 0;
    int marks = s1 < s0 ? Math.min(3, sentence.marksBefore[s0] - sentence.marksBefore[s1 + 1]) : 0;
    f.add(tag[s0], tag[s1]);
    f.add(word[s0], word[s1]);
    f.add(word[s0], tag[s1]);
    f.add(tag[s0], word[s1]);
    f.add(sentence.cluster[s0], universal[s1]);
    f.add(universal[s0], sentence.cluster[s1]);
    f.add(sentence.cluster[s0], sentence.cluster[s1]);
    f.add(sentence.broadCluster[s0], sentence.broadCluster[s1]);
    f.add(tag[s0], tag[s1], distance);
    f.add(universal[s0], universal[s1], marks, distance);
    f.add(
        universal[s0],
        universal[s1],
        enclosure(sentence, s0),
        enclosure(sentence, s1),
        enclosure(sentence, top.next));
    f.add(tag[s0], tag[s1], tag[s2]);
    f.add(universal[s0], universal[s1], word[s2]);
    f.add(universal[s0], universal[s1], universal[s2], universal[top.below.below.below.head]);
    f.add(universal[s0], universal[s1], top.leftTags);
    f.add(universal[s0], universal[s1], top.below.leftTags);
  }

  private static void addLookahead(State top, Tagged sentence, Features f) {
    int[] word = sentence.word;
    int[] tag = sentence.tag;
    int[] universal = sentence.universal;
    int s0 = top.head;
    int s1 = top.below.head;
    int b0 = top.next;
    f.add(tag[s0], tag[b0]);
    f.add(word[s0], word[b0]);
    f.add(word[s0], tag[b0]);
    f.add(tag[s0], word[b0]);
    f.add(sentence.cluster[s0], word[b0]);
    f.add(sentence.broadCluster[s0], sentence.broadCluster[b0]);
    f.add(universal[s0], sentence.cluster[b0]);
    f.add(tag[s0], tag[s1], tag[b0]);
    f.add(universal[s0], universal[s1], word[b0]);
    f.add(word[s0], universal[s1], universal[b0]);
    f.add(universal[s0], word[s1], word[b0]);
    f.add(tag[s0], tag[b0], tag[b0 + 1]);
    f.add(universal[s0], word[b0], tag[b0 + 1]);
    f.add(universal[s0], tag[b0], word[b0 + 1]);
    f.add(universal[s0], universal[s1], tag[b0], tag[b0 + 1]);
    f.add(universal[s0], tag[b0], universal[b0 + 1], universal[b0 + 2]);
    f.add(universal[s0], universal[s1], universal[top.below.below.head], tag[b0]);
    f.add(universal[s0], universal[s1], universal[b0], Tagged.grade(sentence.nextFinite[b0]));
  }

  private static void addDependents(State top, Tagged sentence, Features f) {
    int[] word = sentence.word;
    int[] tag = sentence.tag;
    int[] universal = sentence.universal;
    State under = top.below;
    int s0 = top.head;
    int s1 = under.head;
    int b0 = top.next;
    f.add(tag[s0], tag[s1], tag[top.leftmost]);
    f.add(tag[s0], tag[s1], tag[top.rightmost]);
    f.add(tag[s0], tag[s1], tag[under.leftmost]);
    f.add(tag[s0], tag[s1], tag[under.rightmost]);
    f.add(universal[s0], universal[s1], word[top.leftmost]);
    f.add(universal[s0], universal[s1], word[under.leftmost]);
    f.add(universal[s0], word[s1], universal[under.rightmost]);
    f.add(tag[s0], tag[top.leftmost], tag[top.secondLeftmost], universal[s1]);
    f.add(tag[s1], tag[under.rightmost], tag[under.secondRightmost], universal[s0]);
    f.add(tag[s0], tag[top.leftmost], tag[b0]);
    f.add(tag[s0], tag[top.rightmost], tag[b0]);
    f.add(universal[s0], universal[s1], tag[top.leftmost], tag[under.leftmost]);
    f.add(universal[s0], universal[s1], tag[top.start], tag[sentence.before(top.start)]);
    f.add(word[s0], universal[s1], word[under.start]);
    f.add(universal[s0], tag[b0 > 0 ? b0 - 1 : b0], tag[b0], tag[top.start]);
  }

  private static void addMarkers(State top, Tagged sentence, Features f) {
    int[] word = sentence.word;
    int[] tag = sentence.tag;
    int[] universal = sentence.universal;
    State under = top.below;
    int s0 = top.head;
    int s1 = under.head;
    int marker = word[top.marker];
    f.add(marker, tag[s0], tag[s1]);
    f.add(marker, word[s1]);
    f.add(marker, word[s0], universal[s1]);
    f.add(marker, sentence.cluster[s1]);
    f.add(marker, sentence.cluster[s0], universal[s1]);
    f.add(marker, sentence.broadCluster[s0], sentence.broadCluster[s1]);
    f.add(marker, word[under.marker], universal[s0], universal[s1]);
    f.add(marker, universal[s0], word[top.next]);
    f.add(marker, universal[s0], universal[s1], tag[top.next]);
    f.add(marker, universal[s1], tag[under.rightmost], s1 < s0 ? Tagged.grade(top.start - s1) : 0);
    f.add(word[under.marker], tag[s1], tag[s0]);
  }

  private static int enclosure(Tagged sentence, int token) {
    return token < sentence.size ? sentence.tokens.enclosure()[token] : -1;
  }
}
