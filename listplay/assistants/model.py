"""Which language model to ask, and where."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from db.errors import UsageError

USUAL_TIMEOUT = 120
_EXAMPLE = "such as http://localhost:11434/v1"


@dataclass(frozen=True)
class Model:
    """A model behind an OpenAI-style API. No message shows the address, which may hold a secret too."""

    name: str
    url: str = field(repr=False)
    key: str = field(default="", repr=False)
    timeout: float = USUAL_TIMEOUT  # Seconds for each reply.

    def __post_init__(self) -> None:
        if self.name == "listplay" or not self.name.isprintable():
            raise UsageError("Give the model's name as its server knows it.")
        if not self.url:
            raise UsageError(f"Give the model's address by --model-url or LISTPLAY_MODEL_URL, {_EXAMPLE}.")
        if not _is_web_address(self.url):
            raise UsageError(f"The model's address must be a web address with no password, {_EXAMPLE}.")
        if not (self.key.isascii() and self.key.isprintable()):
            raise UsageError("The model's key must be one line of ASCII.")
        if self.key and urlsplit(self.url).scheme == "http" and not self.is_local:
            raise UsageError("The key would cross the network in plain HTTP. Use https, or give no key.")
        if not self.timeout > 0:
            raise UsageError("The model's timeout must be above 0.")

    @property
    def is_local(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        with suppress(ValueError):
            return ip_address(host).is_loopback
        return host == "localhost"

    def keywords(self) -> dict[str, Any]:
        """As `Database.ask` takes it."""
        return {
            "model": self.name,
            "model_url": self.url,
            "model_key": self.key,
            "model_timeout": self.timeout,
        }


def chosen_model(
    name: str | None, url: str | None = None, key: str | None = None, timeout: float = USUAL_TIMEOUT
) -> Model | None:
    """None unless one is named. The environment gives an address or a key that is left out."""
    if not name:
        if url:
            raise UsageError("Name the model too, by --model or LISTPLAY_MODEL.")
        return None
    key = os.environ.get("LISTPLAY_MODEL_KEY", "") if key is None else key
    return Model(name, url or os.environ.get("LISTPLAY_MODEL_URL", ""), key.strip(), timeout)


def _is_web_address(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = "@" not in parts.netloc and parts.port != 0
        return is_plain and parts.scheme in ("http", "https") and bool(parts.hostname)
    return False
