"""The paper's estimator in tuned NumPy: argsort, one BLAS product and no tensor.

Usage: baseline.py FILE SAMPLES METHODS REPEATS, where FILE holds the columns as doubles.
It does less than the product: no ties, gaps, diagnostics or model.
"""

import json
import sys
import time

import numpy as np


def rank_one(covariance):
    filled, previous = covariance.copy(), 0.0
    while True:
        values, vectors = np.linalg.eigh(filled)
        scale, v = values[-1], vectors[:, -1]
        if abs(scale - previous) <= 1e-11 * scale:
            return scale, v if (v > 0).sum() > (v < 0).sum() else -v
        np.fill_diagonal(filled, scale * v * v)
        previous = scale


def summa(columns):
    methods, samples = columns.shape
    descending = (samples - 1) / 2 - np.arange(samples)
    centred = np.empty_like(columns)
    for scores, ranks in zip(columns, centred):
        ranks[scores.argsort()] = descending

    lambda_c, v = rank_one(centred @ centred.T / samples)

    # Newton's identity, 6·e3 = p1³ − 3·p1·p2 + 2·p3. Without ties, cubed centred ranks sum to 0.
    p1, w = v @ centred, v * v
    mixed = sum(weight * ((ranks * p1) @ ranks) for weight, ranks in zip(w, centred))
    lambda_t = ((p1 * p1) @ p1 - 3 * mixed) / samples / (1 - 3 * (w @ w) + 2 * (w**3).sum())

    s = lambda_t / lambda_c**1.5
    prevalence = 0.5 + 0.5 * s / np.hypot(s, 2)
    length = np.sqrt(lambda_c / (prevalence * (1 - prevalence)))
    scores = -p1 / samples
    ranks = np.empty(samples)
    ranks[scores.argsort()] = np.arange(samples, 0, -1)
    probabilities = 1 / (1 + (1 / prevalence - 1) * np.exp(12 * length * p1 / (samples**2 - 1)))
    return [prevalence, *(0.5 + v * length / samples), *scores[:5], *probabilities[:5], *ranks[:5]]


def main(path, samples, methods, repeats):
    columns = np.fromfile(path).reshape(int(methods), int(samples))
    seconds = []
    for _ in range(int(repeats)):
        started = time.perf_counter()
        digest = summa(columns)
        seconds.append(time.perf_counter() - started)
    print(json.dumps({"seconds": min(seconds), "digest": digest, "version": np.__version__}))


main(*sys.argv[1:])
