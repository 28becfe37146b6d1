package org.relmine.core.extract;

/** What the extract stage found. */
public enum ExtractCount {
  EXTRACTED_FACTS
}
