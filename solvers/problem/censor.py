"""Which entries a search leaves out for being offensive."""

from collections.abc import Iterable
from typing import NamedTuple

from db.text.letters import fold_words
from db.text.offence import is_offensive


class Censor(NamedTuple):
    is_on: bool
    typed: frozenset[str] = frozenset()  # The letters of what the query itself says, and so may find.

    @property
    def sql(self) -> str:
        """The condition that a row of `name` must meet, if any."""
        if not self.is_on:
            return ""
        typed = ", ".join(f"'{letters}'" for letters in sorted(self.typed))
        return f"(NOT offensive OR letters IN ({typed}))" if typed else "NOT offensive"

    def allows(self, name: str, words: str) -> bool:
        """The same for a word that is no stored name."""
        return not (self.is_on and is_offensive(name, words)) or words.replace(" ", "") in self.typed


NO_CENSOR = Censor(is_on=False)


def censor_sparing(texts: Iterable[str]) -> Censor:
    offensive = (words for words in map(fold_words, texts) if is_offensive(words, words))
    return Censor(is_on=True, typed=frozenset(words.replace(" ", "") for words in offensive))
