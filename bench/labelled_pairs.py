"""Writes public labelled sets as pairs of wordings, in the form that relmine evaluate reads.

usage: labelled_pairs.py webnlg FACTS.tsv.gz MENTIONS.tsv...
       labelled_pairs.py relpatsim annotationResult.txt.gz
       labelled_pairs.py levy-holt dev_s.txt.gz
"""

import csv
import gzip
import itertools
import re
import statistics
import sys
from collections import Counter, defaultdict

VARIABLE = re.compile(r"(?<![^ ])[XY](?=$|[ ,]|'s)")
LEAST_FACTS = 3
LEAST_OVERLAP = 0.25


def rows(path, reader=csv.DictReader):
    opener = gzip.open if path.endswith(".gz") else open
    with opener(path, "rt", encoding="utf-8", newline="") as file:
        yield from reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def overlap(name, other):
    one, two = (set(re.findall(r"\w+", t.lower())) - {"the"} for t in (name, other))
    return len(one & two) / max(1, len(one | two))


def x_first(mention):
    """A mention's wording with X before Y, and its arguments in that order."""
    if VARIABLE.findall(mention["pattern"]) == ["X", "Y"]:
        return mention["pattern"], mention["x"], mention["y"]
    swapped = VARIABLE.sub(lambda v: "XY"[v[0] == "X"], mention["pattern"])
    return swapped, mention["y"], mention["x"]


def webnlg(facts_path, *mention_paths):
    """Every pair of the wordings that mostly state one property, in one direction.

    Wordings come from all the given runs alike, and no vector has a say in the choice.
    X stands first in each, since the paper's methods cannot swap arguments.
    """
    facts = list(rows(facts_path))
    stated = defaultdict(dict)
    for path in mention_paths:
        by_document = defaultdict(list)
        for mention in rows(path):
            if sorted(VARIABLE.findall(mention["pattern"])) == ["X", "Y"]:
                by_document[mention["document"]].append(x_first(mention))
        for number, fact in enumerate(facts):
            fits = [
                (overlap(fact["subject"], a) * overlap(fact["object"], b), wording, way)
                for wording, x, y in by_document[fact["document"]]
                for way, (a, b) in enumerate([(x, y), (y, x)])
            ]
            fit, wording, way = max(fits, default=(0, "", 0))
            if fit >= LEAST_OVERLAP:
                stated[wording][number] = (fact["property"], way)
    meanings = {}
    for wording, its_facts in sorted(stated.items()):
        ((meaning, count),) = Counter(its_facts.values()).most_common(1)
        if len(its_facts) >= LEAST_FACTS and 2 * count > len(its_facts):
            meanings[wording] = meaning
    for one, other in itertools.combinations(meanings, 2):
        yield one, other, int(meanings[one] == meanings[other])


def relpatsim(path):
    """The mean of each pair's ratings, from 1 to 7."""
    for row in rows(path):
        verbs = (re.sub(r"^be\b", "is", row[p]) for p in ("pattern1", "pattern2"))
        ratings = map(int, row["similarity scores"].split())
        yield *(f"X {verb} Y" for verb in verbs), statistics.mean(ratings)


def levy_holt(path):
    """The premise, then the hypothesis with the premise's X and Y."""
    for hypothesis, premise, label in rows(path, csv.reader):
        first, verb, *_, second = premise.split(",")
        subject, other, *_, last = hypothesis.split(",")
        direct = overlap(first, subject) + overlap(second, last)
        swapped = overlap(first, last) + overlap(second, subject)
        x, y = "XY" if direct >= swapped else "YX"
        yield f"X {verb} Y", f"{x} {other} {y}", label


def main(name, *paths):
    sets = {"webnlg": webnlg, "relpatsim": relpatsim, "levy-holt": levy_holt}
    print("pattern\tother\tlabel")
    for one, other, label in sets[name](*paths):
        # A few phrases of the public sets hold a lone x or y of their own.
        if all(len(VARIABLE.findall(w.upper())) == 2 for w in (one, other)):
            print(one, other, label, sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
