"""Times FAISS's range search beside two finished joins, and compares the pairs.

usage: faiss_join.py VECTORS THRESHOLD EXACT.tsv SECONDS DEFAULT.tsv SECONDS
FAISS's times leave out start-up, reading and writing. An approximate index is timed with its
build, at the first effort that finds 95% of the pairs.
"""

import sys
import time

import faiss
import numpy as np

COSINE = faiss.METRIC_INNER_PRODUCT
LEAST_RECALL = 0.95


def listed(path, size):
    rows = np.loadtxt(path, skiprows=1, usecols=(0, 1), dtype=np.int64, ndmin=2)
    return rows[:, 0] * size + rows[:, 1]


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return result, time.perf_counter() - start


def search(index, vectors, threshold):
    if isinstance(index, faiss.IndexHNSW):
        # Its range search aborts on many queries, so take the whole beam.
        (cosines, nearest), seconds = timed(index.search, vectors, index.hnsw.efSearch)
        rows, found = np.nonzero(cosines > threshold)[0], nearest[cosines > threshold]
    else:
        (limits, _, found), seconds = timed(index.range_search, vectors, threshold)
        rows = np.repeat(np.arange(len(vectors)), np.diff(limits).astype(np.int64))
    keys = np.minimum(rows, found) * len(vectors) + np.maximum(rows, found)
    return np.unique(keys[rows != found]), seconds


def build(description, vectors):
    index = faiss.index_factory(vectors.shape[1], description, COSINE)
    index.train(vectors)
    index.add(vectors)
    return index


def main(path, threshold, exact_path, exact_seconds, default_path, default_seconds):
    width = np.fromfile(path, np.int32, 1)[0]
    vectors = np.fromfile(path, np.float32).reshape(-1, width + 1)[:, 1:].copy()
    faiss.normalize_L2(vectors)
    size, threshold, ours = len(vectors), float(threshold), float(default_seconds)
    truth, flat = search(build("Flat", vectors), vectors, threshold)
    print(f"{size:,} vectors; FAISS flat: {len(truth):,} pairs in {flat:.1f} s")

    def recall(keys):
        return np.isin(truth, keys, assume_unique=True).mean()

    for name, pairs, seconds in (
        ("exact", listed(exact_path, size), float(exact_seconds)),
        ("default", listed(default_path, size), ours),
    ):
        print(
            f"  relmine {name}: {len(pairs):,} pairs, recall {recall(pairs):.5f},"
            f" {seconds:.1f} s: {flat / seconds:.2f}x"
        )
    lists = int(2 * size**0.5)
    for description, effort, first in (
        (f"IVF{lists},Flat", "nprobe", 2),
        ("HNSW16", "efSearch", 32),
    ):
        index, built = timed(build, description, vectors)
        for step in range(8):
            faiss.ParameterSpace().set_index_parameter(index, effort, first << step)
            pairs, seconds = search(index, vectors, threshold)
            if recall(pairs) >= LEAST_RECALL or built + seconds > flat:
                break
        print(
            f"  FAISS {description}, {effort} {first << step}: recall {recall(pairs):.3f},"
            f" {built + seconds:.1f} s: {(built + seconds) / ours:.2f}x"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
