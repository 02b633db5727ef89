"""From a name as a file has it to the name: "Marlow, Edgar", "Ann_Dalby", "Ida Holm (DEN)"."""

import html
import re
import unicodedata
from collections.abc import Callable
from urllib.parse import unquote

from db.sets.definitions import definitions, with_wider_sets
from db.sets.naming import name_entry
from db.text.letters import fold
from db.text.people import in_natural_order, without_credentials, without_suffix
from db.text.shapes import given_names, split_qualifier, starts_with_given_name
from db.text.vocabulary import PARTICLES

Spelling = tuple[str, str | None]  # A name, and the sort key that its file gave.

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))
_PLAIN = re.compile(r"[\w .'’-]*(?<!_)")
_WRAPPED = re.compile(
    r'"(?P<literal>.*)"(?:@[\w-]+|\^\^<.*>)|\*\*(?P<bold>.+)\*\*|\[(?P<link>[^][]+)\]\(.*\)'
    r"|\[\[(?:[^][|]*\|)?(?P<wikilink>[^][|]+)\]\]|<?https?://\w+\.(?:m\.)?wikipedia\.org/wiki/(?P<url>[^>]+)>?"
)
_FOOTNOTES = re.compile(r"(?: ?(?:\[(?:\d+|[a-z]|note \d+|citation needed)\]|[†‡]))+")
_TAG = re.compile(r"</?(?:[abi]|em|strong|span|li|p|td|br)(?: [^<>]*)?/?>")
_ENTITY = re.compile(r"&(?:amp|quot|apos|nbsp|#\d{2,5}|#x[0-9a-fA-F]{2,4}|\w(?:acute|grave|uml|circ|tilde));")
_AFTER_PERSON = re.compile(r" ?(?:\([^()]*\)|\[[^][]*\]|\*+)$| [-–—] .*")
_ARTICLE_LAST = re.compile(r"(.+), (The|An?)")


def tidy(name: str) -> str:
    """One spelling for texts that look the same."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name.translate(_INVISIBLE))
    return " ".join(name.split())


def plain_text(text: str) -> str:
    """Less what a web page, a wiki or a query's results put around it."""
    text = _FOOTNOTES.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    text = tidy(_TAG.sub("", text))
    if (match := _WRAPPED.fullmatch(text)) and match.lastgroup:
        text = match[match.lastgroup]
        return unquote(text) if match.lastgroup == "url" else text
    return text


def speller(set_name: str) -> Callable[[str], Spelling]:
    """A set of the user's own could hold anything, so its names keep their commas and brackets."""
    name = set_name.strip().lower()
    sets = with_wider_sets(name) if name in definitions() else frozenset()
    people = "person" in sets
    respell = _person if people else _thing if sets else lambda text: (text, None)

    def spelled(text: str) -> Spelling:
        if "_" not in text and _PLAIN.fullmatch(text) and " - " not in text:
            return without_credentials(text) if people else text, None
        text = plain_text(text)
        return respell(text if " " in text else tidy(text.replace("_", " ")))

    return spelled


def _person(text: str) -> Spelling:
    text = re.sub(r" ?,(?=\S)", ", ", text)
    while (bare := without_credentials(_AFTER_PERSON.sub("", text).rstrip(",;"))) != text and fold(bare):
        text = bare
    before, _, after = text.partition(", ")
    is_given = after.endswith(".") or fold(after.partition(" ")[0]) in given_names()
    # "Ann Lee, Wales" and "Louise, marquise de Brie" are in their natural order.
    is_remark = starts_with_given_name(without_suffix(before)) or not PARTICLES.isdisjoint(
        after.split()[1:-1]
    )
    natural = in_natural_order(text, None) if is_given or not is_remark else None
    return (without_credentials(natural), text) if natural else (text, None)


def _thing(text: str) -> Spelling:
    if split_qualifier(text)[1]:
        text = name_entry(text, None, fragment=False, person=False, sort_key=None).name
    if match := _ARTICLE_LAST.fullmatch(text):
        text = f"{match[2]} {match[1]}"
    return text, None
