package org.relmine.core.pattern.english;

/**
 * A dependency between two content words.
 *
 * @param marker the preposition or conjunction that introduces the dependent; often empty
 */
record Arc(int head, int dependent, Role role, String marker) {
  Arc from(int otherHead) {
    return new Arc(otherHead, dependent, role, marker);
  }

  Arc to(int otherDependent) {
    return new Arc(head, otherDependent, role, marker);
  }
}
