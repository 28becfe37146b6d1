"""Prints how many of a file's lines spaCy's small model parses per CPU second."""

import sys
import time

import spacy

nlp = spacy.load("en_core_web_sm", exclude=["ner"])
with open(sys.argv[1], encoding="utf-8") as file:
    sentences = file.read().splitlines()
list(nlp.pipe(sentences[:500]))
start = time.process_time()
parsed = sum(1 for _ in nlp.pipe(sentences, batch_size=256))
print(parsed / (time.process_time() - start))
