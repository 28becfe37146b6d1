package org.relmine.core.pattern.japanese;

/**
 * A noun's part in a clause.
 *
 * @param particle its case, also where the sentence only implies it
 * @param confidence how far the build of the sentence can be trusted for this
 */
record Part(String particle, Unit unit, float confidence) {
  Part as(String otherParticle, float trust) {
    return new Part(otherParticle, unit, confidence * trust);
  }
}
