"""How the `lookup` table stores a word's plurals, past tenses, synonyms and antonyms.

A row holds all the results for one word, best first, as codes. A code is a result's distance from the
word in its high bits and its `headword` id in the low ones, so sorting codes ranks them.
"""

import struct
import sys
from array import array
from collections.abc import Sequence
from enum import IntEnum

ID_BITS = 20
ID_MASK = (1 << ID_BITS) - 1


class Relation(IntEnum):
    PLURAL = 1
    PAST = 2
    SYNONYM = 3
    ANTONYM = 4


def closeness(code: int) -> float:
    """1 for an exact result, and a tenth less for each step of distance."""
    return round(0.9 ** (code >> ID_BITS), 3)


def pack(codes: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(codes)}I", *codes)


def unpack(packed: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(packed) // 4}I", packed)


def as_array(packed: bytes) -> Sequence[int]:
    """Quicker than `unpack`, if few of the codes will be read."""
    codes = array("I", packed)
    if sys.byteorder == "big":
        codes.byteswap()
    return codes
