"""A small invented wiki on loopback, for tests and for trying a crawl: `python -m tests.practice_wiki`."""

from tests.practice_wiki.content import HUB, INVENTED, MARKUP_NAME, practice_wiki
from tests.practice_wiki.server import Wiki

__all__ = ["HUB", "INVENTED", "MARKUP_NAME", "Wiki", "practice_wiki"]
