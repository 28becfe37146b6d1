"""Times four passes of gensim's Phrases with relmine's score, and compares what they join.

usage: gensim_phrases.py RUNS PHRASES.tsv OUR_SECONDS
RUNS has the corpus's number of tokens, and then each distinct noun run after its count. gensim
takes no counts, so it gets every occurrence, from memory.
"""

import csv
import functools
import math
import sys
import time

from gensim.models.phrases import Phrases

THRESHOLDS = (10, 5, 0, 0)
DELTA = 3


def discounted_pmi(
    tokens,
    worda_count,
    wordb_count,
    bigram_count,
    len_vocab,
    min_count,
    corpus_word_count,
):
    """gensim asks for all of these names."""
    if bigram_count <= DELTA:
        return -math.inf
    rarer = min(worda_count, wordb_count)
    discount = bigram_count / (bigram_count + 1) * rarer / (rarer + 1)
    pmi = math.log((bigram_count - DELTA) * tokens / (worda_count * wordb_count))
    return pmi * discount


def main(runs_path, phrases_path, our_seconds):
    with open(runs_path, encoding="utf-8") as lines:
        tokens = int(next(lines))
        rows = (line.rstrip("\n").split("\t") for line in lines)
        runs = [words for count, *words in rows for _ in range(int(count))]
    score = functools.partial(discounted_pmi, tokens)
    theirs = set()
    start = time.perf_counter()
    for number, threshold in enumerate(THRESHOLDS, 1):
        model = Phrases(runs, threshold=threshold, scoring=score, delimiter="\t")
        frozen = model.freeze()
        theirs.update(p.replace(" ", "").replace("\t", "") for p in frozen.phrasegrams)
        if number < len(THRESHOLDS):
            runs = [
                [w.replace("\t", " ") for w in frozen[run]] if len(run) > 1 else run
                for run in runs
            ]
    seconds = time.perf_counter() - start
    with open(phrases_path, encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        ours = {r["phrase"].replace(" ", "") for r in rows if r["joined"] == "true"}
    print(
        f"{len(runs):,} noun runs; relmine joins {len(ours):,} phrases,"
        f" gensim {len(theirs):,}, both {len(ours & theirs):,}"
    )
    print(
        f"relmine {our_seconds} s, gensim {seconds:.1f} s: {seconds / float(our_seconds):.2f}x"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
