"""What a listed thing is called, and which article is about it."""

import re
from itertools import dropwhile
from typing import NamedTuple

from db.sets.classify import sets_of_thing
from db.text.letters import fold, fold_words
from db.text.people import in_natural_order
from db.text.shapes import (
    given_names,
    has_personal_form,
    names_thing,
    regions,
    split_qualifier,
    starts_with_given_name,
)
from db.text.vocabulary import HONORIFICS, RANKS

_COMPANY_FORM = re.compile(r",? (?:Inc|Ltd|LLC|plc|Corp|Corporation|AG|S\.A|N\.V|A?\.?F\.?C)\.?$")
_QUOTED = re.compile(r'["“(]')
_YEAR = re.compile(r"\d{4}\b")
_TITLES = frozenset(map(fold, HONORIFICS | RANKS))


class Naming(NamedTuple):
    name: str
    article: str | None  # None where the link is to something else, such as a section or a band.
    alias: str | None  # Another name by which the thing is really known.
    sort_key: str | None


def name_entry(
    shown: str, article: str | None, *, fragment: bool, person: bool, sort_key: str | None
) -> Naming:
    """The proper name of what a list shows as `shown` and links to `article`."""
    if fragment:
        article = None
    if article in (shown, None) and "," not in shown and "(" not in shown:
        return Naming(shown, article, None, sort_key)
    name = _without_qualifier(shown, person=person)
    if person and (natural := in_natural_order(name, article)):
        name, sort_key = natural, sort_key or name
    if article is None:
        return Naming(name, None, None, sort_key)
    title = _name_in_title(article, name, person=person)
    if name in (title, split_qualifier(article)[0]) or name.startswith(f"{title}, "):
        return Naming(title, article, None, sort_key)
    if person or (starts_with_given_name(name) and starts_with_given_name(title)):
        return _person_named(name, title, article, sort_key)
    return _thing_named(name, title, article)


def same_thing(name: str, redirect_target: str, to_fragment: bool, description: str | None) -> bool:
    """Whether a redirect leads to the same thing under another title. If in doubt, it does not."""
    if to_fragment or redirect_target.startswith(("List of ", "Lists of ")):
        return False
    name = split_qualifier(name)[0]
    title, qualifier = split_qualifier(redirect_target)
    words, title_words = _words(name), _words(_name_in_title(redirect_target, name, person=False))
    if not (words and title_words):
        return False
    if _same_spelling(words, title_words):
        return True
    # Is the target a person, even if a list says not; and is it something else, even if a list says so?
    about = description or qualifier
    is_person = "person" in sets_of_thing(frozenset(), about)
    is_thing = "person" not in sets_of_thing(frozenset({"person"}), about) or names_thing(title)
    if set(words) < set(title_words):  # "Canyonlands" is the park, but Ann Lee is not the Ann Lee Band.
        return not (is_thing and starts_with_given_name(name))
    if is_thing:
        return _abbreviates(name, title_words)
    if not (has_personal_form(name) and (is_person or has_personal_form(title))):
        return _abbreviates(name, title_words) or (is_person and words[-1] == title_words[-1])
    if words[-1] == title_words[-1]:  # A spouse often redirects to the better known of the two.
        return {given_names().get(words[0]), given_names().get(title_words[0])} != {"male", "female"}
    if set(title_words) < set(words):
        return is_person or starts_with_given_name(title)
    return starts_with_given_name(name) and (is_person or (not about and starts_with_given_name(title)))


def _without_qualifier(shown: str, *, person: bool) -> str:
    """Drop "(actor)", but not the end of "Exhale (Shoop Shoop)"."""
    bare, qualifier = split_qualifier(shown)
    return bare if person or not qualifier.rpartition(" ")[2].istitle() else shown


def _name_in_title(article: str, shown: str, *, person: bool) -> str:
    """An article's title, less what only tells it from its namesakes."""
    title, qualifier = split_qualifier(article)
    if qualifier:
        return article if article == shown else title
    own, _, place = title.partition(", ")
    if not own:
        return title
    if person:
        return own if place.islower() else title
    if place and (own == shown or place.rpartition(", ")[2] in regions()):
        return own
    return _COMPANY_FORM.sub("", title) or title


def _person_named(shown: str, title: str, article: str, sort_key: str | None) -> Naming:
    if names_thing(title) and not names_thing(shown):  # Her band, or "Murder of Ann Lee".
        return Naming(shown, None, None, sort_key)
    words, title_words = _own_words(shown), _own_words(title)
    is_fragment_of_name = len(words) < 2 and words <= title_words
    # A longer form of the same name is no alternative, and neither is one with a nickname inside.
    is_alternative = not (title_words <= words or is_fragment_of_name or _QUOTED.search(shown))
    return Naming(title, article, shown if is_alternative and fold(shown) != fold(title) else None, sort_key)


def _thing_named(shown: str, title: str, article: str) -> Naming:
    words, title_words = _words(shown), _words(title)
    if _same_spelling(words, title_words):
        return Naming(shown if fold(shown) == fold(title) else title, article, None, None)
    if not (words and title_words):
        return Naming(shown, None, None, None)
    if set(words) < set(title_words):
        if _YEAR.match(title) and not _YEAR.match(shown):  # A team links to one of its seasons.
            return Naming(shown, None, None, None)
        return Naming(title, article, shown if words[0] == title_words[0] else None, None)
    if words[0] == title_words[0] or set(title_words) < set(words):  # A sequel or a species links to its kin.
        return Naming(shown, None, None, None)
    return Naming(title, article, shown, None)


def _words(name: str) -> list[str]:
    return fold_words(name).removeprefix("the ").split()


def _own_words(name: str) -> set[str]:
    """The words of a person's name, less any opening title."""
    return set(dropwhile(_TITLES.__contains__, _words(name)))


def _same_spelling(words: list[str], others: list[str]) -> bool:
    shorter, longer = sorted(("".join(words), "".join(others)), key=len)
    return longer in (shorter, f"{shorter}s", f"{shorter}es") or sorted(words) == sorted(others)


def _abbreviates(name: str, words: list[str]) -> bool:
    return name.isupper() and fold(name) == "".join(
        word[0] for word in words if word not in ("of", "the", "and")
    )
