"""The ranking formula. A row's weight says how likely a puzzle is to mean it.

An answer's score is the mean weight of its parts, as a share of the heaviest, plus its likeness.
"""

FAME_SHARE, TYPICALITY_SHARE = 6, 4  # In tenths, so that weights are whole numbers.


def weight(fame: int, typicality: int = 100) -> int:
    return FAME_SHARE * fame + TYPICALITY_SHARE * typicality


def weight_sql(typicality: str) -> str:
    return f"{FAME_SHARE} * fame + {TYPICALITY_SHARE} * ({typicality})"


HEAVIEST = weight(100)
