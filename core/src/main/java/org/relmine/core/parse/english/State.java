package org.relmine.core.parse.english;

import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.PartOfSpeech;

/**
 * A state of the arc-standard parser: the subtree on top of the stack, linked to the state that
 * holds the subtree below. Rival parses share their common past. A missing token has the index
 * {@link Tagged#size}.
 */
final class State {
  static final int SHIFT = 0;

  /** The top of the stack takes the subtree below it as a dependent. */
  static final int LEFT = 1;

  /** The top of the stack becomes a dependent of the subtree below it. */
  static final int RIGHT = 2;

  static final int MOVES = 3;

  final @Nullable State previous;
  final int move;
  final float score;
  final State below;
  final int depth;

  /** The subtree covers the tokens from start up to next, the first one not yet shifted. */
  final int start;

  final int next;
  final int head;
  final int leftmost;
  final int secondLeftmost;
  final int rightmost;
  final int secondRightmost;

  /** The outermost preposition, subordinator or conjunction to the left of the head. */
  final int marker;

  /** The universal tags of the dependents on each side, as bit sets. */
  final int leftTags;

  final int rightTags;

  /** The empty stack, which lies below itself so that features can look down at will. */
  State(int missing) {
    previous = null;
    move = SHIFT;
    score = 0;
    below = this;
    depth = 0;
    start = missing;
    next = 0;
    head = missing;
    leftmost = missing;
    secondLeftmost = missing;
    rightmost = missing;
    secondRightmost = missing;
    marker = missing;
    leftTags = 0;
    rightTags = 0;
  }

  /** The state after a move. */
  State(State from, int move, float score, Tagged sentence) {
    previous = from;
    this.move = move;
    this.score = score;
    if (move == SHIFT) {
      below = from;
      depth = from.depth + 1;
      start = from.next;
      next = from.next + 1;
      head = from.next;
      leftmost = sentence.size;
      secondLeftmost = sentence.size;
      rightmost = sentence.size;
      secondRightmost = sentence.size;
      marker = sentence.size;
      leftTags = 0;
      rightTags = 0;
      return;
    }
    boolean left = move == LEFT;
    State parent = left ? from : from.below;
    int child = from.dependent(move);
    int childTag = 1 << sentence.universal[child];
    below = from.below.below;
    depth = from.depth - 1;
    start = from.below.start;
    next = from.next;
    head = parent.head;
    leftmost = left ? child : parent.leftmost;
    secondLeftmost = left ? parent.leftmost : parent.secondLeftmost;
    rightmost = left ? parent.rightmost : child;
    secondRightmost = left ? parent.secondRightmost : parent.rightmost;
    marker = left && isMarker(sentence, child) ? child : parent.marker;
    leftTags = parent.leftTags | (left ? childTag : 0);
    rightTags = parent.rightTags | (left ? 0 : childTag);
  }

  static boolean isMarker(Tagged sentence, int token) {
    return sentence.is(token, PartOfSpeech.ADP)
        || sentence.is(token, PartOfSpeech.SCONJ)
        || sentence.is(token, PartOfSpeech.CCONJ)
        || sentence.is(token, PartOfSpeech.PART);
  }

  /** A quoted title must become one subtree before it joins anything else. */
  boolean allows(int candidate, Tagged sentence) {
    boolean startsInTitle = sentence.tokens.inTitle()[start];
    boolean endsInTitle = sentence.tokens.inTitle()[next];
    return candidate == SHIFT
        ? next < sentence.size && (endsInTitle || !startsInTitle)
        : depth > 1 && (startsInTitle || !endsInTitle);
  }

  /** The token that a LEFT or RIGHT move would attach. */
  int dependent(int arcMove) {
    return arcMove == LEFT ? below.head : head;
  }

  /** The token that a LEFT or RIGHT move would attach it to. */
  int governor(int arcMove) {
    return arcMove == LEFT ? head : below.head;
  }
}
