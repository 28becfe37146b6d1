package org.relmine.core.tag;

/** Counters of the stages that train and apply a tagger. */
public enum TaggerCount {
  DOCUMENTS,
  SOURCES,
  SPANS,
  FAULTS,
  TOKENS,
  CLUSTERS,
  MOVED,
  TAGS,
  UNSCORED,
  /** The chosen trial's F1, in thousandths. */
  VALIDATED_F1,
  NEAR_NO_CLUSTER,
  CELLS
}
