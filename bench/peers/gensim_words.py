"""Times gensim's skip-gram with relmine's settings, and scores both sets of vectors.

usage: gensim_words.py TRAIN.txt TEST.txt OURS.bin OUR_SECONDS
Quality is how often a word of a held-out sentence has a higher cosine with the word after it than
with a word from elsewhere in the held-out text.
"""

import os
import sys
import time

import numpy as np
from gensim.models import KeyedVectors, Word2Vec


def quality(vectors, pairs):
    unit = vectors.vectors - vectors.vectors.mean(axis=0)
    unit /= np.linalg.norm(unit, axis=1, keepdims=True)
    ids = np.array([[vectors.key_to_index[word] for word in pair] for pair in pairs])
    first, second = unit[ids[:, 0]], unit[ids[:, 1]]
    stranger = np.random.default_rng(1).permutation(second)
    return ((first * second).sum(axis=1) > (first * stranger).sum(axis=1)).mean()


def main(train, test, ours_path, our_seconds):
    ours = KeyedVectors.load_word2vec_format(ours_path, binary=True)
    start = time.perf_counter()
    theirs = Word2Vec(
        corpus_file=train,
        sg=1,
        vector_size=ours.vector_size,
        workers=os.cpu_count(),
    ).wv
    seconds = time.perf_counter() - start
    with open(test, encoding="utf-8") as lines:
        known = [[w for w in line.split() if w in theirs] for line in lines]
    pairs = [pair for words in known for pair in zip(words, words[1:])]
    print(
        f"{len(ours):,} words of {ours.vector_size} dimensions; quality on {len(pairs):,} pairs:"
        f" relmine {quality(ours, pairs):.3f}, gensim {quality(theirs, pairs):.3f}"
    )
    print(
        f"relmine {our_seconds} s, gensim {seconds:.1f} s: {seconds / float(our_seconds):.2f}x"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
