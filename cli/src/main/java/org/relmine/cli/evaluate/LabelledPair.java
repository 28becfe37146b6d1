package org.relmine.cli.evaluate;

/**
 * Two typed wordings and what a person said of them.
 *
 * @param line where it stands in its file, from 1
 * @param grade 1 for yes and 0 for no, or a number on the file's own scale
 */
public record LabelledPair(long line, String pattern, String other, double grade) {}
