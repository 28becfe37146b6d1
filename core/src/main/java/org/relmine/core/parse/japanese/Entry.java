package org.relmine.core.parse.japanese;

import org.jspecify.annotations.Nullable;

/**
 * One reading of a word in the JUMAN dictionary, with the hashes that features are made of.
 *
 * @param lemma empty for a word that the dictionary lacks
 * @param part the part of speech
 * @param subpart the part of speech with its subdivision
 * @param form the conjugated form, or 0
 * @param word the lemma with the part of speech
 * @param category what the dictionary says that the word denotes, such as a person, or 0
 * @param next another reading of the same spelling
 */
record Entry(
    int leftContext,
    int rightContext,
    int cost,
    String lemma,
    String tag,
    WordClass kind,
    int part,
    int subpart,
    int form,
    int word,
    int category,
    @Nullable Entry next) {}
