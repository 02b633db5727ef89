"""The parameters in a route's address, and the fields in its body."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from aiohttp import web

from db.errors import UsageError, did_you_mean

LARGEST_NUMBER = 10**12
_TRUTH = {"": True, "1": True, "true": True, "0": False, "false": False}
_FIELD_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "text, or a list of texts"}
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


async def read_fields(request: web.Request, kinds: Mapping[str, type]) -> dict[str, Any]:
    """The fields that are not empty. For a `list`, one text will do."""
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send the Content-Type application/json.")
    try:
        fields = json.loads(await request.read())
    except (ValueError, RecursionError, web.RequestPayloadError):
        raise UsageError("The request's body is not JSON.") from None
    if not isinstance(fields, dict) or not fields.keys() <= kinds.keys():
        raise UsageError(f"Send a JSON object with any of {', '.join(kinds)}.")
    given: dict[str, Any] = {
        name: [value] if kinds[name] is list and isinstance(value, str) else value
        for name, value in fields.items()
        if value not in (None, "")
    }
    for name, value in given.items():
        items = value if isinstance(value, list) else []
        if type(value) is not kinds[name] or not all(isinstance(item, str) for item in items):
            raise UsageError(f"{name} must be {_FIELD_KINDS[kinds[name]]}.")
    return given


def _converted(name: str, text: str, kind: type) -> object:
    try:
        value = _TRUTH.get(text.lower()) if kind is bool else kind(text)
    except ValueError:
        value = None
    if value is None or (isinstance(value, int) and not 0 <= value <= LARGEST_NUMBER):
        raise UsageError(f"{name} must be {_EXPECTED[kind]}.")
    return value
