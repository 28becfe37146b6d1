package org.relmine.core.parse;

/**
 * What a language's resources say of a form whatever its context, as numbers that are equal for
 * like words, and 0 where nothing is known.
 *
 * @param fineClass one of some hundreds of classes induced from raw text
 * @param broadClass one of some dozens
 * @param meaning the dictionary's category in Japanese; in English the class of the small letters
 * @param usage the dictionary's parts of speech in Japanese; in English how often it has a capital
 */
public record WordTraits(int fineClass, int broadClass, int meaning, int usage) {}
