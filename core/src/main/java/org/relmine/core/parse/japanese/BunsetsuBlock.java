package org.relmine.core.parse.japanese;

import java.util.List;
import java.util.Optional;
import org.relmine.core.parse.Sentence;

/**
 * One sentence of a KNP or CaboCha file.
 *
 * @param line where it starts in the file, from 1
 * @param document the document that its KNP header names
 * @param aside whether it stood in parentheses within an earlier sentence
 * @param entities the named entities of a KNP file, in the order of their ends
 * @param droppedArcs how many heads lay outside the sentence or closed a cycle; annotated corpora
 *     have a few, and such a bunsetsu becomes a root
 */
public record BunsetsuBlock(
    long line,
    Optional<String> document,
    boolean aside,
    Sentence sentence,
    List<Entity> entities,
    int droppedArcs) {

  /** A span of the sentence's text in UTF-16 units, with a type such as PERSON. */
  public record Entity(String type, int start, int end) {}
}
