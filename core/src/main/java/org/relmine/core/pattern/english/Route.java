package org.relmine.core.pattern.english;

import java.util.List;

/**
 * A path between two arguments: the word at its top, and the arcs from there down to each. The
 * branch to X is worded first.
 */
record Route(int top, List<Arc> toX, List<Arc> toY) {
  int x() {
    return end(toX);
  }

  int y() {
    return end(toY);
  }

  int length() {
    return toX.size() + toY.size();
  }

  private int end(List<Arc> branch) {
    return branch.isEmpty() ? top : branch.get(branch.size() - 1).dependent();
  }
}
