"""WordNet's people and the familiar lists', each under one usual name.

WordNet lists a bare surname first and then full names in no set order: "Clemens, Samuel Langhorne Clemens,
Mark Twain".
"""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from functools import cache, partial
from math import log10
from typing import NamedTuple

from db.lexicon.build.fame import UNSEEN, Usage
from db.lexicon.build.inventory import OWN, PLAIN, WORDNET, Claim, Inventory
from db.lexicon.build.standings import ListedFames
from db.lexicon.sources.familiar import Listing, familiar
from db.lexicon.sources.wordnet import Link, Synset, WordNet
from db.sets.definitions import definitions, with_wider_sets
from db.text.demonyms import OF_COUNTRIES
from db.text.facts import gender, nationalities, person_facts
from db.text.letters import NUMERAL, fold, fold_words

PEOPLE_SETS = [name for name in definitions() if "person" in with_wider_sets(name)]
_EVERYONE = {"anything", "person", "woman", "man"}
_ABOVE_STANDING = 4  # Points of fame. The signs in WordNet's entries add about as much.
_UNFAMILIAR = 60  # The most fame for one whom the familiar list passes over.
_FORMAL_NAME = 20  # Points of fame lost by a fuller name than the usual one.
_TITLE = re.compile(
    r"^((First|Second|Third|Fourth|\d\w\w) )?(Sir|Dame|President|General|Admiral|Captain|Cardinal|Lord|Lady|"
    r"Baron|Baroness|Count|Comte|Viscount|Earl|Marquis|Prince|Dr\.|Mrs\.|Chief Justice) (?=\S+ \S)(?!of |de )"
)
_EPITHET = re.compile(
    r"\b(of|the)\b|^(The|President|General|Captain|Bishop|Cardinal|Baron|Viscount|Lord|Mrs|St|Saint)\b"
)
_SUFFIX = re.compile(r",? (Jr|Sr)\.?$")
_JUNIOR = re.compile(r" Jr\.$")  # He is called so without it, unless his father is known too.
_NUMERAL = re.compile(f" {NUMERAL.upper()}$")
_ANCIENT = re.compile(r"\bBC\b|[( ]\d{1,3}\??-\d{1,3}\??\)")
_LEGENDARY = re.compile(
    r"mytholog|legend|folklore|fairy|fiction|Old Testament|Apocrypha|commedia|in the \w+ epic", re.IGNORECASE
)
_PERFORMER = re.compile(r"actor|actress|singer|comedi|film|rock|player")
_LIFE_DATES = re.compile(r"\d{3,4}\??\)|\d BC")
_PEERAGE = re.compile(r"(?:Duke|Earl|Marquis) of \w+$")
_MISSPELLED = 0.8  # How alike two spellings of one surname are, at least.
_CITY_STATES = {"Athenian": "Greek", "Spartan": "Greek", "Florentine": "Italian", "Venetian": "Italian"}
_OF_CITY_STATE = re.compile(rf"(?:an? )?(?:ancient )?({'|'.join(_CITY_STATES)}) ")
_REALM = re.compile(
    r"(?:(?:grandson|son|daughter) of [\w ]+? (?:and|who became|who was) )?(?:the )?(?:first |last )?"
    r"(?i:king|queen|emperor|empress|[ct][sz]ar(?:ina)?|president|prime minister) of "
    rf"(?:the )?({'|'.join(OF_COUNTRIES)})\b"
)


class Person(NamedTuple):
    name: str
    sort_key: str | None
    surname: str | None
    aliases: dict[str, str | None]  # each with its sort key
    fame: float
    is_displaced: bool  # by a listed or better-known namesake, whose row must not take this one's callings


def add_people(inventory: Inventory, people: dict[Synset, Person], listed_fames: ListedFames) -> None:
    """Add everyone to `person` and to the sets that list them, with their facts, gender and other names."""
    listed_in = defaultdict(list)
    for set_name in PEOPLE_SETS:
        for name, its in familiar().get(set_name, {}).items():
            if its.usual:
                inventory.add_alias(name, inventory.thing(its.usual, "person"), its.standing.fame)
            else:
                listed_in[name].append((set_name, listed_fames.get((set_name, name), its.standing.fame)))
    glossed = {person.name: (person, synset.gloss) for synset, person in people.items()}
    for name in listed_in | glossed:
        if name in glossed:
            person, gloss = glossed[name]
        else:
            fame = max(fame for _, fame in listed_in[name]) + _ABOVE_STANDING
            person, gloss = Person(name, None, None, {}, fame, is_displaced=False), ""
        listing = listed_people().get(name)
        label = listing.description if listing else ""
        claim = Claim(name, person.fame, PLAIN, WORDNET if gloss else OWN, "person")
        for set_name in filter(None, ["person", _gender(name, gloss, listing)]):
            inventory.add(set_name, claim)
        for set_name, fame in listed_in.get(name, ()):  # A great actor may be a lesser singer.
            inventory.add(set_name, claim._replace(fame=min(person.fame, fame + 8), fit=PLAIN + 5))
        thing = inventory.thing(name, "person")
        thing.sort_key = person.sort_key
        thing.standing, thing.is_ranked = listing.standing.fame if listing else 0, True
        implied = [] if nationalities(label) else _homelands(gloss)
        thing.add_facts(WORDNET, {"nationality": implied} | person_facts(gloss))
        thing.add_facts(OWN, {"nationality": nationalities(label)})
        thing.describe(0, label)
        for alias, sort_key in ({_JUNIOR.sub("", name): None} | person.aliases).items():
            if alias not in listed_in and alias not in glossed:
                is_formal = alias.count(" ") > name.count(" ")
                inventory.add_alias(alias, thing, max(0, person.fame - _FORMAL_NAME * is_formal), sort_key)


def _homelands(gloss: str) -> list[str]:
    """The nationality in a gloss that has no adjective for it: "king of France", "Florentine painter"."""
    if city := _OF_CITY_STATE.match(gloss):
        return [_CITY_STATES[city[1]]]
    realm = _REALM.match(gloss)
    return nationalities(OF_COUNTRIES[realm[1]][0]) if realm else []


def _gender(name: str, gloss: str, listing: Listing | None) -> str | None:
    """The familiar lists describe each woman as one, unless her gloss or her name does."""
    if listing and listing.description:
        return gender("", listing.description) or "man"
    pronouns = " ".join(re.findall(r"\b(?:he|his|she|her)\b", gloss))
    return gender("", gloss) or gender("", pronouns) or gender(name) or ("man" if listing else None)


@cache
def listed_people() -> dict[str, Listing]:
    """Each listed person's highest standing, and the description from the highest list that has one."""
    found: dict[str, Listing] = {}
    listed = (item for set_name in PEOPLE_SETS for item in familiar().get(set_name, {}).items())
    for name, listing in sorted(listed, key=lambda item: -item[1].standing.fame):
        if not listing.usual:
            best = found.setdefault(name, listing)
            found[name] = best._replace(description=best.description or listing.description)
    return found


def read_people(wordnet: WordNet, usage: Usage) -> dict[Synset, Person]:
    synsets = _real_people(wordnet)
    listed = _familiar_names(synsets)
    people = {synset: _describe(synset, listed.get(synset), usage) for synset in synsets}
    ranked = sorted(people.values(), key=lambda one: (not one.is_displaced, one.fame))
    best_known = {person.name: person for person in ranked}
    return {
        synset: one if best_known[one.name] is one else one._replace(is_displaced=True)
        for synset, one in people.items()
    }


def _familiar_names(synsets: list[Synset]) -> dict[Synset, str]:
    """Whom each name of the familiar list means: by a lemma, or else by its first and last words."""
    found: dict[Synset, str] = {}
    for key in fold, _ends:
        bearers = defaultdict(list)
        for synset in synsets:
            for lemma in synset.lemmas:
                for spelling in key(lemma), key(_TITLE.sub("", lemma)):
                    bearers[spelling].append(synset)
        for name in sorted(listed_people().keys() - found.values()):
            free = [synset for synset in bearers[key(name)] if synset not in found]
            if free := [synset for synset in free if _may_be(name, synset)]:
                found[max(free, key=partial(_precedence, name))] = name
    return found


def _may_be(name: str, synset: Synset) -> bool:
    """Whether WordNet's person could be the one listed. Many a singer has a namesake in history."""
    lists = (familiar().get(set_name, {}) for set_name in PEOPLE_SETS)
    callings = _callings(" ".join(names[name].description for names in lists if name in names))
    if callings.isdisjoint(PEOPLE_SETS):
        return True
    kinds = synset.linked(Link.INSTANCE_OF)
    for kind in kinds:  # The list grows until it reaches the root.
        kinds += kind.linked(Link.BROADER)
    return not callings.isdisjoint(
        _callings(" ".join([synset.gloss, *(kind.lemmas[0].lower() for kind in kinds)]))
    )


def _callings(text: str) -> set[str]:
    """A text's lower-case words, and the sets that they stand for: `writer` for "novelist"."""
    words = set(re.findall(r"\b[a-z]{4,}\b", text)) - {"female"}
    return words.union(*(_sets_by_noun().get(word, ()) for word in words)) - _EVERYONE


@cache
def _sets_by_noun() -> dict[str, frozenset[str]]:
    return {noun: with_wider_sets(name) for name in PEOPLE_SETS for noun in definitions()[name].nouns}


def _precedence(name: str, synset: Synset) -> tuple[bool, str]:
    """A lone name means one who goes by it, and of two namesakes the later is meant."""
    return " " in name or not _has_surname(synset), max(re.findall(r"\d{4}", synset.gloss), default="")


def _ends(name: str) -> str:
    words = fold_words(_SUFFIX.sub("", name)).split()
    return f"{words[0]} {words[-1]}"


def _real_people(wordnet: WordNet) -> list[Synset]:
    """The individuals who lived, as against gods, characters and figures of legend."""
    unreal = wordnet.below(["imaginary being", "spiritual being"])
    return [
        synset
        for synset in wordnet.synsets
        if synset.file == "noun.person"
        and synset.is_instance
        and not (synset.lemmas[0].islower() or "'s " in synset.lemmas[-1])
        and (
            _LIFE_DATES.search(synset.gloss)
            or (
                synset not in unreal
                and not _LEGENDARY.search(synset.gloss)
                and (_has_surname(synset) or re.search(r"\d", synset.gloss))
            )
        )
    ]


def _describe(synset: Synset, familiar_name: str | None, usage: Usage) -> Person:
    short = synset.lemmas[0]
    spaced = (_respelled(_TITLE.sub("", lemma), synset) for lemma in synset.lemmas if " " in lemma)
    full = list(dict.fromkeys(spaced))
    if any(other.endswith(f" {short}") for other in full):  # A surname of several words is no full name.
        full = [other for other in full if other != short]
    name = familiar_name or _usual_name(short, full, synset, usage)
    surname = _surname(name, synset.lemmas)
    others = [other for other in full if not _EPITHET.search(other)]
    if name.count(" ") > 1:  # Hart Crane was never Harold Crane, but John F. Kennedy was John Kennedy.
        others += filter(None, [_without_middle_names(name)])
    others += [other for other in full if other.startswith(f"{short.split()[0]} the ")]
    others += _as_in_wikipedia(name, others, synset.gloss)
    aliases = {
        other: _sort_key(other, _surname(other, synset.lemmas))
        for other in others
        if fold(other) != fold(name)
    }
    signs = _fame(synset, name, surname, usage)
    fame = (
        listed_people()[name].standing.fame + signs / 12 if familiar_name else min(0.85 * signs, _UNFAMILIAR)
    )
    return Person(
        name, _sort_key(name, surname), surname, aliases, fame, not familiar_name and name in listed_people()
    )


def _as_in_wikipedia(name: str, others: list[str], gloss: str) -> list[str]:
    """The forms that lists of people take from its titles: George S. Patton, Henry VIII of England."""
    if _NUMERAL.search(name):
        realm = _REALM.match(gloss)
        return [f"{name} of {realm[1]}"] if realm else []
    full_names = (
        words for words in map(str.split, [name, *others]) if len(words) == 3 and words[1].istitle()
    )
    return [
        f"{first} {middle[0]}. {last}"
        for first, middle, last in full_names
        if "." not in first + middle and name in (f"{first} {last}", f"{first} {middle} {last}")
    ]


def _respelled(name: str, synset: Synset) -> str:
    """WordNet has slips such as "Montessori, Maria Montesorri", which would leave her no full name."""
    short, surname = synset.lemmas[0], _SUFFIX.sub("", name).split()[-1]
    if " " in short or surname in synset.lemmas or _has_surname(synset):
        return name
    is_slip = SequenceMatcher(None, short, surname).ratio() >= _MISSPELLED and not surname.startswith(short)
    return name.replace(surname, short) if is_slip else name


def _sort_key(name: str, surname: str | None) -> str | None:
    if not surname or surname not in name:
        return None
    before, _, after = _SUFFIX.sub("", name).rpartition(surname)
    return f"{surname}, {(before or after).strip()}"


def _has_surname(synset: Synset) -> bool:
    short, *others = synset.lemmas
    return any(other.endswith(f" {short}") for other in others)


def _usual_name(short: str, full: list[str], synset: Synset, usage: Usage) -> str:
    if _NUMERAL.search(short) or not full:
        return short
    mentions = usage.mentions

    def strangeness(name: str) -> tuple[bool, bool, bool, int]:
        has_surname = _SUFFIX.sub("", name).endswith(f" {short}")
        is_epithet = bool(_EPITHET.search(name))
        is_mentioned = mentions[name] > (0 if has_surname else 1)
        return is_epithet, not is_mentioned, not has_surname, name.count(" ") - name.count(". ") // 2

    best = min(full, key=strangeness)
    if mentions[best] > 1:
        return best
    if peerage := _PEERAGE.search(next((name for name in full if name.endswith(f" of {short}")), "")):
        return peerage[0]
    if (
        _NUMERAL.search(best) and short in best.split()
    ):  # Neither Henry Ford II nor Gustavus V goes without it.
        return best
    if _SUFFIX.sub("", best).endswith(f" {short}"):
        return short if _ANCIENT.search(synset.gloss) and best.count(" ") > 1 else best
    # Leonardo da Vinci is known by all of his name, and Michelangelo Buonarroti is not.
    begun = [name for name in full if name.startswith(f"{short} ") and not _NUMERAL.search(name)]
    known = [name for name in begun if name.count(" ") <= 2 and usage.name_zipf(name) > 2.9]
    # A bare George would be taken for the first name.
    return known[0] if known else best if short.lower() in usage.given_names else short


def _surname(name: str, lemmas: list[str]) -> str | None:
    bare = _SUFFIX.sub("", name)
    endings = [bare[-len(lemma) :] for lemma in lemmas if bare[: -len(lemma)].endswith(" ")]
    return next((ending for ending in endings if fold(ending) in map(fold, lemmas)), None)


def _without_middle_names(name: str) -> str | None:
    first, *rest = _SUFFIX.sub("", name).split()
    is_plain = len(rest) > 1 and "." not in first and all(word[0].isupper() for word in rest)
    return f"{first} {rest[-1]}" if is_plain and not _NUMERAL.search(name) else None


def _fame(synset: Synset, name: str, surname: str | None, usage: Usage) -> float:
    """From how much the surname is used, if it is this person's alone, and from signs in the entry."""
    key = surname.split()[-1] if surname else name.split()[0]
    mentions = usage.mentions[name]
    if usage.names_only_people(key.lower()):
        fame = 26 + 10 * usage.zipf.get(key.lower(), UNSEEN)
        mentions += usage.mentions[key] if surname else 0
    else:
        fame = 54 if surname or " " not in name else 42
    fame += 6 * log10(1 + mentions)
    fame += 7 * bool(synset.linked(Link.DERIVED))  # There is a word such as Dickensian.
    fame += 8 * bool(_PERFORMER.search(synset.gloss))
    fame -= 4 * (name.count(" ") > 1)
    return fame
