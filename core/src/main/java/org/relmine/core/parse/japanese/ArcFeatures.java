package org.relmine.core.parse.japanese;

import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.learn.Features;

/** The features of a candidate arc between two bunsetsu. */
final class ArcFeatures {
  private static final int MAX_LISTED = 6;

  private ArcFeatures() {}

  static void describe(PartialTree tree, int child, int head, Features f) {
    Chunk c = tree.chunks[child];
    Chunk h = tree.chunks[head];
    int gap = head - child;
    int distance = gap <= 3 ? gap : gap <= 5 ? 4 : gap <= 9 ? 5 : 6;
    int near = Math.min(gap, 2);
    int root = head == tree.size() - 1 ? 1 : 0;
    int comma = c.comma ? 1 : 0;
    int headComma = h.comma ? 1 : 0;
    // The child's ending decides most, so nearly every feature holds it.
    int kind = c.outline;
    int bare = kind >> 1;
    f.clear();
    f.add(kind, distance);
    f.add(kind, root);
    f.add(kind, h.role);
    f.add(bare, h.role);
    f.add(bare, h.subpart);
    f.add(kind, h.role, near);
    f.add(kind, h.subpart, near);
    f.add(kind, h.role, h.ending, headComma);
    f.add(bare, h.ending);
    f.add(kind, h.tail, root);
    f.add(kind, h.endingClass, h.marks);
    f.add(kind, h.ending, near);
    f.add(bare, h.word);
    f.add(kind, h.word, near);
    f.add(bare, h.word, h.ending);
    f.add(bare, h.category, near);
    f.add(bare, h.firstSubpart, h.size, near);
    f.add(bare, h.firstWord);
    f.add(c.tail, comma, distance);
    f.add(c.tail, h.role, root);
    f.add(c.tail, h.ending, comma, headComma);
    f.add(c.tail, h.word);
    f.add(c.word, kind, near);
    f.add(c.word, kind, root);
    f.add(c.word, bare, h.role);
    f.add(c.word, bare, h.ending);
    f.add(c.word, bare, h.word);
    f.add(c.subpart, kind, h.subpart);
    f.add(c.subpart, kind, distance);
    f.add(c.subpart, bare, h.word);
    f.add(c.category, bare, h.word);
    f.add(c.category, bare, h.category);
    f.add(c.role, c.endingClass, comma, h.role, near);
    f.add(c.role, c.endingClass, h.endingClass, comma, headComma);
    f.add(c.marks, h.marks, distance);
    f.add(comma, root, distance);
    f.add(h.word, near);
    f.add(h.tail, h.role, comma);
    f.add(kind, child == 0 ? 1 : 0, root, h.role);
    addLikeness(c, h, kind, near, f);
    addSurroundings(tree, child, head, kind, f);
    addRivals(tree, child, head, kind, f);
  }

  /** The parts of a coordination resemble each other. */
  private static void addLikeness(Chunk c, Chunk h, int kind, int near, Features f) {
    int heads =
        same(c.word, h.word)
            + 2 * same(c.lastLetter, h.lastLetter)
            + 4 * same(c.subpart, h.subpart)
            + 8 * (c.category == 0 ? 0 : same(c.category, h.category));
    int shapes =
        same(c.script, h.script)
            + 2 * same(c.size, h.size)
            + 4 * same(c.firstSubpart, h.firstSubpart);
    f.add(heads);
    f.add(kind, heads);
    f.add(kind, heads, near);
    f.add(kind, shapes, h.role);
    f.add(kind, same(c.firstWord, h.firstWord), same(c.tail, h.tail));
  }

  private static void addSurroundings(PartialTree tree, int child, int head, int kind, Features f) {
    Chunk h = tree.chunks[head];
    int root = head == tree.size() - 1 ? 1 : 0;
    int commas = Math.min(tree.commas[head] - tree.commas[child + 1], 2);
    int topics = Math.min(tree.topics[head] - tree.topics[child + 1], 1);
    int predicates = Math.min(tree.predicates[head] - tree.predicates[child + 1], 3);
    int inside = tree.openBrackets[child + 1];
    int entered = Integer.signum(tree.openBrackets[head + 1] - inside);
    int left = Integer.signum(tree.openBrackets[head] - inside);
    f.add(kind, commas, h.marks & 1);
    f.add(kind, topics, root);
    f.add(kind, predicates, h.role);
    f.add(kind & 1, commas, topics, root);
    f.add(entered, left);
    f.add(kind, entered, left);
    int above = tree.heads[head];
    Chunk grand = above == Sentence.ROOT ? h : tree.chunks[above];
    int reach =
        above == Sentence.ROOT ? 0 : above == tree.size() - 1 ? 1 : above == head + 1 ? 2 : 3;
    f.add(kind, h.ending, reach);
    f.add(kind, h.ending, grand.role, grand.ending);
    f.add(kind, h.role, grand.word);
    f.add(kind, tree.parallel[head] ? 1 : 0, h.role, reach);
    Chunk before = tree.chunks[Math.max(0, child - 1)];
    int earlier = child == 0 ? 0 : before.ending + before.marks;
    int first = tree.firstChild[head];
    Chunk sibling = tree.chunks[first];
    int later = first == 0 ? 0 : sibling.ending + sibling.marks;
    f.add(kind, earlier, Math.min(head - child, 2));
    f.add(kind, earlier, h.role, root);
    f.add(kind, earlier, later);
    f.add(kind, later, h.role);
    f.add(kind, first == 0 ? 0 : sibling.word, later);
    Chunk adjacent = tree.chunks[head - 1];
    boolean echo = child > 0 && head - 1 > child;
    f.add(
        kind,
        echo ? same(before.word, adjacent.word) + 2 * same(before.ending, adjacent.ending) : -1);
    f.add(tree.chunks[child].word, earlier, root, Math.min(head - child, 2));
  }

  /** The head's other dependents, and the nearer candidates that the arc would pass over. */
  private static void addRivals(PartialTree tree, int child, int head, int kind, Features f) {
    Chunk c = tree.chunks[child];
    Chunk h = tree.chunks[head];
    int listed = 0;
    for (int i = tree.firstChild[head]; i > 0 && listed++ < MAX_LISTED; i = tree.nextSibling[i]) {
      f.addToBag(0, kind >> 1, tree.chunks[i].ending, h.role);
    }
    listed = 0;
    for (int i = child + 1;
        i != Sentence.ROOT && i < head && listed++ < MAX_LISTED;
        i = tree.heads[i]) {
      Chunk passed = tree.chunks[i];
      f.addToBag(1, kind, passed.role, passed.ending + passed.marks);
      f.addToBag(2, kind >> 1, passed.word, 0);
      f.addToBag(
          3,
          kind,
          passed.subpart,
          same(c.subpart, passed.subpart) + 2 * same(c.lastLetter, passed.lastLetter));
    }
  }

  private static int same(int one, int other) {
    return one == other ? 1 : 0;
  }
}
