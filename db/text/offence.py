"""Telling slurs and obscenities from other text, by the lists of offence.toml."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from db.text.letters import fold, fold_words

_CAPITALISED = re.compile(r"[A-Z][\w'’]*(?:-\w+)*")
_GAP = "0"  # Stands for what is taken out of a text, so that its neighbours do not meet.


def is_offensive(text: str, words: str) -> bool:
    """Whether a text is or holds a slur or an obscenity. `words` is the same text, folded."""
    rules = _rules()
    if rules.suspects.isdisjoint(words.split()) and not rules.has_root(words):
        return False  # Every stored name is judged, and nearly all end here.
    cased = text.lower() if text.isupper() else text
    return rules.forbid(cased) and rules.forbid(re.sub(rules.innocent, _GAP, cased))


class _Terms:
    def __init__(self, roots: str, words: str) -> None:
        self.roots = _entries(roots)
        self.forms = defaultdict[str, list[str]](list)  # By their longest words.
        for form in _forms(words):
            self.forms[_longest_word(form)].append(f" {form} ")

    def are_in(self, text: str) -> bool:
        words = fold_words(text)
        forms = [form for word in words.split() for form in self.forms.get(word, ())]
        return any(map(f" {words} ".__contains__, self.roots + forms))


class _Rules:
    def __init__(self) -> None:
        lists = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
        self._anywhere, self._in_lower_case = _Terms(**lists["anywhere"]), _Terms(**lists["in_lower_case"])
        self._whole_entries = {*_forms(lists["alone"]), *self._in_lower_case.forms}
        self.suspects = {*map(_longest_word, self._whole_entries), *self._anywhere.forms}
        self.has_root = re.compile("|".join(self._anywhere.roots + self._in_lower_case.roots)).search
        self.innocent = "|".join(map(_pattern, _entries(lists["innocent"])))  # Compiled only if needed.

    def forbid(self, text: str) -> bool:
        return (
            fold(text) in self._whole_entries
            or self._anywhere.are_in(text)
            or self._in_lower_case.are_in(_CAPITALISED.sub(_GAP, text))
        )


_rules = cache(_Rules)


def _entries(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",")]


def _forms(listed: str) -> Iterator[str]:
    for entry in _entries(listed):
        stem, *endings = entry.split("/")
        for form in (stem + ending + plural for ending in ("", *endings) for plural in ("", "s")):
            yield from {form, form.replace(" ", "")}


def _longest_word(form: str) -> str:
    return max(form.split(), key=len)


def _pattern(innocent: str) -> str:
    return f"(?i:{innocent.replace(' ', '[ -]')})" if innocent.islower() else f"^{innocent}$"
