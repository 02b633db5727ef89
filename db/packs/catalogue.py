"""The packs that there are, as catalogue.toml describes them."""

import os
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from db.errors import ListplayError, UsageError
from db.wording import did_you_mean

Scale = Sequence[Sequence[float]]  # Pairs of a score and its fame, lowest first.


@dataclass(frozen=True)
class Pack:
    name: str
    about: str
    url: str
    sha256: str
    size: int  # Bytes.
    entries: int
    licence: str
    credit: str
    fame: Scale
    unspaced: bool = False
    holds: str | None = None

    @property
    def file_name(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class ModelPack:
    name: str
    about: str
    repository: str
    revision: str
    tokenizer: Sequence[str]  # A file's name and its SHA-256.
    weights: Sequence[str]
    size: int
    entries: int
    licence: str
    credit: str

    @property
    def sha256(self) -> str:
        return self.weights[1]


def catalogue() -> dict[str, Pack | ModelPack]:
    path = Path(os.environ.get("LISTPLAY_CATALOGUE") or Path(__file__).with_name("catalogue.toml"))
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        return {
            name: (ModelPack if "repository" in table else Pack)(name, **table)
            for name, table in tables.items()
        }
    except (OSError, ValueError, TypeError) as error:
        raise ListplayError(f"Cannot read the catalogue {path}: {error}.") from error


def packs_named(names: Iterable[str]) -> list[Pack | ModelPack]:
    """Each once, in the catalogue's order."""
    packs, wanted = catalogue(), [name.lower() for name in names]
    for name in wanted:
        if name not in packs:
            advice = did_you_mean(name, packs)
            raise UsageError(f'There is no pack "{name[:40]}".{advice} The packs are {", ".join(packs)}.')
    return [pack for name, pack in packs.items() if name in wanted]


def word_lists() -> list[Pack]:
    return [pack for pack in catalogue().values() if isinstance(pack, Pack)]
