"""What the two fits of solvers/ask/weights.toml share."""

import argparse
import hashlib
import os
import pickle
import tomllib
from pathlib import Path

import numpy as np

from solvers.ask import weights
from tests.benchmarks.wordings import BATCHES

FOLDS, STEPS = 5, 100
LEAST_COST = 0.02  # The reader goes cheapest first, which needs costs above 0.
PRIORS = tomllib.loads(Path(__file__).with_name("asking_priors.toml").read_text("utf-8"))
COSTS = PRIORS["costs"] | PRIORS["sets"]
MARKS = list(COSTS)


def arguments(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("database", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("batches", nargs="+", help=f"{', '.join(BATCHES)}, or a file")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    return options


def kept(folder, key, compute):
    file = folder / hashlib.sha256(repr(key).encode()).hexdigest()[:20]
    if not file.exists():
        unfinished = file.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(pickle.dumps(compute()))
        unfinished.rename(file)
    return pickle.loads(file.read_bytes())


def fitted(pools, prior, spread, least, may_be_none=True):
    """By Newton's method. A pool is rows of features with their marks, of which one row is meant."""
    features, right = (np.concatenate(each).astype(float) for each in zip(*pools, strict=True))
    owner = np.repeat(np.arange(len(pools)), [len(each) for each, _ in pools])
    none_is_right = np.bincount(owner, right) == 0
    found = prior.copy()
    for _ in range(STEPS):
        odds = np.exp(features @ found)
        chances = odds / (may_be_none + np.bincount(owner, odds))[owner]
        wanted = odds * right / (none_is_right + np.bincount(owner, odds * right))[owner]
        slope = (wanted - chances) @ features - (found - prior) / spread**2
        curvature = (features.T * chances) @ features + np.diag(spread**-2.0)
        found = np.maximum(least, found + np.linalg.solve(curvature, slope) / 2)
    return found


def held_out(fit, pools):
    """For each pool, the weights that were fitted without it."""
    each = [fit([pool for at, pool in enumerate(pools) if at % FOLDS != part]) for part in range(FOLDS)]
    return [each[at % FOLDS] for at in range(len(pools))]


def write(**sections):
    """The other sections stay."""
    lines = [
        "# Written by fit_reading.py and fit_asking.py in tests/benchmarks. See asking_priors.toml there."
    ]
    for name, section in (weights.weights()._asdict() | sections).items():
        lines += ["", f"[{name}]", *(f"{key} = {value + 0:.2f}" for key, value in dict(section).items())]
    weights.FILE.write_text("\n".join([*lines, ""]), encoding="utf-8")
