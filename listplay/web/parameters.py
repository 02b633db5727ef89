"""The parameters in a route's address, and the fields in its body."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import msgspec
from aiohttp import web

from db.errors import UsageError
from db.wording import did_you_mean

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]
Texts = list[str]
Kinds = Mapping[str, Any]

_IN_WORDS: Mapping[Any, str] = {
    str: "text",
    int: "a whole number",
    Count: "a whole number from 0 to a trillion",
    float: "a number",
    bool: "true or false",
    Texts: "text, or a list of texts",
}


def read_parameters(pairs: Iterable[tuple[str, str]], kinds: Kinds) -> dict[str, Any]:
    """Only `Texts` may be given more than once."""
    texts: dict[str, Any] = {}
    for name, text in pairs:
        if name in texts and kinds.get(name) != Texts:
            raise UsageError(f"{name[:40]} is given more than once.")
        texts[name] = [*texts.get(name, ()), text] if kinds.get(name) == Texts else text
    switched_on = {name: True for name, text in texts.items() if kinds.get(name) is bool and not text}
    return _converted(texts | switched_on, kinds, strict=False)


async def read_fields(request: web.Request, kinds: Kinds) -> dict[str, Any]:
    """The fields that are not empty. For `Texts`, one text will do."""
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send the Content-Type application/json.")
    try:
        fields = msgspec.json.decode(await request.read(), type=dict[str, Any])
    except (ValueError, RecursionError, web.RequestPayloadError):
        raise UsageError(f"Send a JSON object with any of {', '.join(kinds)}.") from None
    given = {
        name: [value] if kinds.get(name) == Texts and isinstance(value, str) else value
        for name, value in fields.items()
        if value not in (None, "")
    }
    return _converted(given, kinds, strict=True)


def _converted(values: dict[str, Any], kinds: Kinds, *, strict: bool) -> dict[str, Any]:
    for name, value in values.items():
        if name not in kinds:
            raise UsageError(f"There is no parameter {name[:40]!r}.{did_you_mean(name[:40], kinds)}")
        try:
            values[name] = msgspec.convert(value, kinds[name], strict=strict)
        except msgspec.ValidationError:
            raise UsageError(f"{name} must be {_IN_WORDS[kinds[name]]}.") from None
    return values
