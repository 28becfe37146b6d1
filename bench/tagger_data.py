"""Writes the tagger benchmark's data as OUT/KIND/{train,dev,test,sample}.*, with its own tags.

usage: tagger_data.py GOLD OUT
A sample is evenly spaced training documents, about as much text as the paper had of each kind.
"""

import csv
import gzip
import io
import itertools
import json
import re
import sys
import zipfile
from pathlib import Path

SPLITS = ("train", "dev", "test")


def record(name, text, spans):
    spans = [dict(zip(("label", "start", "end", "text"), span)) for span in spans]
    return json.dumps({"id": name, "text": text, "spans": spans}) + "\n"


def patents(gold, split):
    """The set has no splits, so the last digit of a patent's number decides."""
    digits = {"train": "3456789", "dev": "2", "test": "01"}[split]
    with zipfile.ZipFile(gold / "tfh-patents/TFH_Annotated_Dataset.zip") as files:
        for name in sorted(files.namelist()):
            if name.endswith(".ann") and name[-5] in digits:
                lines = re.findall(
                    r"(?m)^T\d+\t(\S+) (\d+) (\d+)\t(.*)", files.read(name).decode()
                )
                spans = [(tag, int(a), int(b), text) for tag, a, b, text in lines]
                text = files.read(name[:-3] + "txt").decode()
                yield record(Path(name).stem, text, spans)


def scierc(gold, split):
    with gzip.open(gold / f"scierc/{split}.json.gz", "rt", encoding="utf-8") as lines:
        yield from (line.rstrip("\n") + "\n" for line in lines)


def measeval(gold, split):
    archive = {"train": "train", "dev": "trial", "test": "eval"}[split]
    with zipfile.ZipFile(gold / f"measeval/{archive}.zip") as files:
        names = {Path(name).name: name for name in files.namelist()}
        for name in sorted(name for name in names if name.endswith(".tsv")):
            table = io.StringIO(files.read(names[name]).decode())
            spans = {
                (r["annotType"], int(r["startOffset"]), int(r["endOffset"]), r["text"])
                for r in csv.DictReader(table, delimiter="\t")
            }
            text = files.read(names[name[:-3] + "txt"]).decode()
            yield record(name[:-4], text, sorted(spans))


def knp(path):
    with gzip.open(path, "rt", encoding="utf-8") as text:
        blocks = re.findall(r"(?ms)^# S-ID:.*?^EOS\n", text.read())
    for _, same in itertools.groupby(
        blocks, lambda block: re.sub(r"(-\d{1,3}){1,2}$", "", block.split()[1])
    ):
        yield "".join(same)


def main(gold, out):
    kinds = {
        "patents": ("jsonl", 250, patents),
        "scierc": ("jsonl", 125, scierc),
        "measeval": ("jsonl", 125, measeval),
        "web": ("knp", 600, lambda g, s: knp(g / f"kwdlc/{s}.knp.gz")),
        "wikipedia": (
            "knp",
            600,
            lambda g, s: knp(g / f"wikipedia-annotated-ja/{s}.knp.gz"),
        ),
    }
    for kind, (ending, size, read) in kinds.items():
        parts = {split: list(read(gold, split)) for split in SPLITS}
        train = parts["train"]
        parts["sample"] = [train[i * len(train) // size] for i in range(size)]
        (out / kind).mkdir(parents=True)
        for part, documents in parts.items():
            (out / kind / f"{part}.{ending}").write_text("".join(documents), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
