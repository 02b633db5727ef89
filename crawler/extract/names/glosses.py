"""What repeats or ranks a name: its own script, the words that its initials stand for, or "Family"."""

import re

from db.text.vocabulary import TAXONOMIC_RANKS

_OTHER = r"[\u0370-\u1dff\u1f00-\u1fff\u2e80-\ud7ff]"
# One foreign letter is only a symbol, as in "α Centauri".
_SCRIPT_AFTER = re.compile(rf"(?<=[A-Za-zÀ-ɏḀ-ỿ\d.!?])[\s/,:–-]*+(?:（|{_OTHER}{{2}})")
_SCRIPT_BEFORE = re.compile(rf"{_OTHER}{{2,}}+(?:[\s/·]++{_OTHER}++)*+[\s/]++(?=[A-Z])")
_SCRIPT_ALONE = re.compile(rf"\s*+{_OTHER}[^A-Za-z]*")
_INITIALS_FIRST = re.compile(r"(?P<initials>[A-Z]{2,8})(?P<gap>[\s:,=–—-]+)(?P<words>[A-Z][a-z].*)")
_INITIALS_LAST = re.compile(r"(?P<words>[A-Z].*[a-z])(?P<gap>[\s:,=–—-]+)(?P<initials>[A-Z]{2,8})")
# The ending tells a taxon from "Family Guy" or "Class Act".
_RANK = "|".join(sorted(map(str.title, TAXONOMIC_RANKS)))
_TAXON = r"[A-Z][a-z]{2,}(?:ae|ales|formes|ini|morpha|oidea|poda|ptera)"
_RANKED = re.compile(rf"(?:Genus|Subgenus):? (?=[A-Z][a-z]+$)|(?:{_RANK}):? (?={_TAXON}$)")
_OPEN_BRACKET = re.compile(r" ?\([^()]*$")
_CAPITAL = re.compile(r"\b[A-Z]")


def after_own_script(string: str, start: int, end: int) -> int:
    """Where the Latin spelling starts in "東京 Tokyo"."""
    script = _SCRIPT_BEFORE.match(string, start, end)
    return script.end() if script else start


def is_other_script(string: str, start: int, end: int) -> bool:
    return _SCRIPT_ALONE.fullmatch(string, start, end) is not None


def without_gloss(name: str, *, is_title: bool) -> str:
    """ "Tokyo" for "Tokyo東京", and "OTA" for "OTA Oak Transit Authority"."""
    if not name.isascii() and (script := _SCRIPT_AFTER.search(name)) and name[0] < "\u0370":
        name = _OPEN_BRACKET.sub("", name[: script.start()])
    if (name[:2].isupper() or name[-2:].isupper()) and not is_title:
        both = _INITIALS_FIRST.fullmatch(name) or _INITIALS_LAST.fullmatch(name)
        if both and "".join(_CAPITAL.findall(both["words"])) == both["initials"]:
            return name[: both.start("gap")]
    return name[rank.end() :] if not is_title and (rank := _RANKED.match(name)) else name
