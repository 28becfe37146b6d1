package org.relmine.core.svd;

/** What the svd stage counts. */
public enum SvdCount {
  VECTORS,
  DIMENSIONS,
  /** Millionths of the matrix's squared length that the vectors keep. */
  KEPT_MILLIONTHS
}
