"""One exchange with a model, by OpenAI-style chat completions."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import aclosing, suppress
from multiprocessing.pool import ThreadPool
from textwrap import shorten
from typing import Literal, TypedDict

from yarl import URL

from db.errors import ListplayError
from db.network import REDIRECTS, FetchError, Session, read_body
from listplay.assistants.model import Model

LONGEST_REPLY = 2_000_000  # Bytes.
_LONGEST_WAIT = 10**6  # Seconds. aiohttp cannot wait for ever.
_SHORTEST_SECRET = 8  # Local servers take any key, and "none" or "x" may well be in a query.
_STATUSES = {  # What a server says of a bad key may quote some of it.
    **dict.fromkeys((401, 403), "access was refused. Check LISTPLAY_MODEL_KEY"),
    **dict.fromkeys(REDIRECTS, "redirects are not followed. Give the final address"),
    429: "too many requests, or no credit. Try later",
}


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class ModelError(Exception):
    """The model gave nothing of use, and the message says why."""


def reply_to(messages: Sequence[Message], model: Model) -> str:
    with ThreadPool(1) as apart:  # The caller's thread may run an event loop already, as a notebook's does.
        status, body = apart.apply(lambda: asyncio.run(_post(messages, model)))
    if len(body) > LONGEST_REPLY:
        raise ModelError(f"its reply has more than {LONGEST_REPLY:,} bytes")
    reply = None
    with suppress(ValueError, RecursionError):
        reply = json.loads(body)
    if status != 200:
        why = _STATUSES.get(status) or _complaint(reply, model.key) or "check its name and address"
        raise ModelError(f"HTTP {status}: {why}")
    content = _content(reply)
    return content.replace(model.key, "…") if len(model.key) >= _SHORTEST_SECRET else content


async def _post(messages: Sequence[Message], model: Model) -> tuple[int, bytes]:
    """Nothing is set but the messages, since each further setting is refused by some service."""
    body = {"model": model.name, "messages": messages}
    headers = {"Authorization": f"Bearer {model.key}"} if model.key else {}
    seconds = min(model.timeout, _LONGEST_WAIT)
    try:
        base = URL(model.url)
        url = base.with_path(base.path.rstrip("/") + "/chat/completions").with_query(base.query)
        async with (
            aclosing(Session(_LONGEST_WAIT)) as session,
            asyncio.timeout(seconds),
            session.post(url, body, headers, direct=model.is_local) as response,
        ):
            return response.status, await read_body(response, LONGEST_REPLY)
    except TimeoutError:
        raise ModelError(f"no reply came in {seconds:g} s. --model-timeout allows longer") from None
    except ValueError:
        raise ModelError("that is not a valid web address") from None
    except (FetchError, ListplayError) as error:
        raise ModelError(str(error).rstrip(".")) from None


def _complaint(reply: object, key: str) -> str:
    match reply:
        case {"error": {"message": str(text)}} | {"error": str(text)} | {"detail": str(text)}:
            return shorten(storable(text.replace(key, "…") if key else text)[:1000], 200).rstrip(".")
    return ""


def _content(reply: object) -> str:
    match reply:
        case {"choices": [{"finish_reason": "length"}, *_]}:
            raise ModelError("its reply was cut off. It may need a longer context")
        case {"choices": [{"finish_reason": "content_filter"}, *_]}:
            raise ModelError("it refused")
        case {"choices": [{"message": {"content": str(content)}}, *_]} if content.strip():
            return storable(content)
        case {"choices": [{"message": dict(message)}, *_]}:
            raise ModelError("it refused" if message.get("refusal") else "its reply was empty")
    raise ModelError("the reply was not a chat completion. Check the address")


def storable(text: str) -> str:
    """JSON can spell half of a character."""
    return text.encode(errors="replace").decode()
