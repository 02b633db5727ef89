"""The parameters in a route's address."""

from collections.abc import Iterable, Mapping
from typing import Any

from db.errors import UsageError, did_you_mean

LARGEST_NUMBER = 10**12
_TRUTH = {"": True, "1": True, "true": True, "0": False, "false": False}
_EXPECTED = {int: f"a whole number from 0 to {LARGEST_NUMBER:,}", float: "a number", bool: "true or false"}


def read_parameters(pairs: Iterable[tuple[str, str]], kinds: Mapping[str, type]) -> dict[str, Any]:
    """Each parameter as a value of its kind. Only a `list` may be given more than once."""
    values: dict[str, Any] = {}
    for name, text in pairs:
        if name not in kinds:
            raise UsageError(f"There is no parameter {name[:40]!r}.{did_you_mean(name[:40], kinds)}")
        if kinds[name] is list:
            values.setdefault(name, []).append(text)
        elif name in values:
            raise UsageError(f"{name} is given more than once.")
        else:
            values[name] = _converted(name, text, kinds[name])
    return values


def _converted(name: str, text: str, kind: type) -> object:
    try:
        value = _TRUTH.get(text.lower()) if kind is bool else kind(text)
    except ValueError:
        value = None
    if value is None or (isinstance(value, int) and not 0 <= value <= LARGEST_NUMBER):
        raise UsageError(f"{name} must be {_EXPECTED[kind]}.")
    return value
