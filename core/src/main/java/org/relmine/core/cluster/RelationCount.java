package org.relmine.core.cluster;

/** What the relations stage found. */
public enum RelationCount {
  RELATIONS,
  /** Patterns that joined a more frequent one's relation. */
  REWORDINGS,
  /** Negated or hypothetical patterns, which state no fact and get no relation. */
  UNASSERTED_PATTERNS,
  /** The lines of the curation file. */
  RULES,
  /** Those of them with a wording that is in no relation. */
  UNMATCHED_RULES,
  FACTS,
  /** Facts below the least confidence, which are not listed. */
  DOUBTFUL_FACTS,
  /** The highest relation id that this night or any before it has given out. */
  HIGHEST_ID
}
