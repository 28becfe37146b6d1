"""Trains and times python-crfsuite on the tokens and tags that relmine's tagger gets.

usage: crfsuite_tagger.py MODEL TRAIN.tsv TEST.tsv...
A file has a token on each line, as form, part of speech and BIO tag, and a blank line after each
sentence. The time covers feature extraction and tagging, in CPU seconds.
"""

import functools
import sys
import time
import unicodedata

import pycrfsuite


def sentences(path):
    with open(path, encoding="utf-8") as text:
        blocks = text.read().strip("\n").split("\n\n")
    return [[line.split("\t") for line in block.split("\n")] for block in blocks]


@functools.cache
def script(form):
    names = (unicodedata.name(c, "?").split()[0] for c in form)
    return "+".join(dict.fromkeys(names))


def features(sentence):
    """The word, its part of speech and its script, in a window of two."""
    words = [(form, tag, script(form)) for form, tag, _ in sentence]
    padded = [("", "", "")] * 2 + words + [("", "", "")] * 2
    return [
        [
            feature
            for offset, (form, tag, kind) in enumerate(padded[at : at + 5])
            for feature in (
                f"w{offset}={form}",
                f"p{offset}={tag}",
                f"c{offset}={kind}",
            )
        ]
        for at in range(len(words))
    ]


def spans(tags):
    found, start = set(), None
    for at, tag in enumerate([*tags, "O"]):
        if start is not None and tag != "I" + tags[start][1:]:
            found.add((start, at, tags[start][2:]))
            start = None
        if start is None and tag != "O":
            start = at
    return found


def main(model, train, *tests):
    trainer = pycrfsuite.Trainer("ap", {"max_iterations": 15}, verbose=False)
    for sentence in sentences(train):
        trainer.append(features(sentence), [token[2] for token in sentence])
    trainer.train(model)
    tagger = pycrfsuite.Tagger()
    tagger.open(model)
    for test in tests:
        right = total = 0
        for sentence in sentences(test):
            found = spans(tagger.tag(features(sentence)))
            wanted = spans([token[2] for token in sentence])
            right += len(found & wanted)
            total += len(found) + len(wanted)
        print(f"CRFsuite F1 {2 * right / total:.3f} on {test.split('/')[-1]}")
    timed = sentences(train) * 3
    start = time.process_time()
    for sentence in timed:
        tagger.tag(features(sentence))
    rate = sum(map(len, timed)) / (time.process_time() - start)
    print(f"CRFsuite tags {rate:,.0f} tokens a CPU second")


if __name__ == "__main__":
    main(*sys.argv[1:])
