"""The fitted weights, by section of weights.toml."""

import tomllib
from collections.abc import Mapping
from functools import cache
from math import exp
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.toml")


class Weights(NamedTuple):
    costs: dict[str, float]  # Of each mark that the reader can give a reading.
    answer: dict[str, float]  # Of each trait in rank.py.
    hope: dict[str, float]  # Of each trait in search.py.


@cache
def weights() -> Weights:
    return Weights(**tomllib.loads(FILE.read_text(encoding="utf-8")))


def odds_of(traits: NamedTuple, by_name: Mapping[str, float]) -> float:
    return exp(sum(by_name[name] * value for name, value in zip(traits._fields, traits, strict=True)))
