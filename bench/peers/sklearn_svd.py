"""Times scikit-learn's randomized SVD of an exported matrix, in floats, with one power iteration.

usage: sklearn_svd.py WEIGHTS.tsv RANK OUR_SECONDS OUR_PERCENT_KEPT
"""

import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.utils.extmath import randomized_svd


def main(path, rank, our_seconds, our_share):
    rows, columns, weights = [], [], []
    row, last = -1, None
    with open(path, encoding="utf-8") as lines:
        next(lines)
        for line in lines:
            pattern, column, weight = line.split("\t")
            row, last = row + (pattern != last), pattern
            rows.append(row)
            columns.append(int(column))
            weights.append(float(weight))
    matrix = csr_matrix((weights, (rows, columns)), dtype=np.float32)
    start = time.perf_counter()
    _, values, _ = randomized_svd(
        matrix, int(rank), n_oversamples=16, n_iter=1, random_state=1
    )
    seconds = time.perf_counter() - start
    share = 100 * np.square(values).sum() / np.square(weights).sum()
    print(f"{matrix.shape[0]:,} x {matrix.shape[1]:,}, {matrix.nnz:,} non-zeros")
    print(
        f"relmine keeps {our_share}% in {our_seconds} s,"
        f" scikit-learn {share:.1f}% in {seconds:.1f} s: {seconds / float(our_seconds):.2f}x"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
