package org.relmine.api;

import java.util.List;

/**
 * What became of a sentence, or of one pattern in it.
 *
 * @param sentence empty if the parse stage drops it
 * @param x the pattern's X; empty, as are Y and the pattern, if the sentence has no pattern
 * @param fact whether the sentence by itself gives a fact
 * @param reason why, in words, with the setting that decides
 * @param listed the facts that the result holds about the two entities, from any sentence
 */
public record Verdict(
    String sentence,
    String x,
    String y,
    String pattern,
    boolean fact,
    String reason,
    List<StatedFact> listed) {}
