package org.relmine.core.parse.english;

/**
 * What the classifiers know about a form, whatever its context.
 *
 * @param lower a hash of the form in small letters
 * @param cluster its fine class in the corpus, or 0 if it is unknown
 * @param broadCluster its coarse class
 * @param lowerCluster the fine class of the form in small letters
 * @param capitalShare how often the corpus capitalises it within a sentence, as a grade
 */
record Word(
    String form,
    int lower,
    int shape,
    int prefix1,
    int prefix3,
    int suffix1,
    int suffix2,
    int suffix3,
    int suffix4,
    int cluster,
    int broadCluster,
    int lowerCluster,
    int capitalShare) {
  /** Stands beyond both ends of a sentence. */
  static final Word NONE = new Word("", -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1);
}
