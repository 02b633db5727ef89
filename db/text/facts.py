"""What a short description tells of a person: years, nationality and gender."""

import re
from functools import cache

from db import packages
from db.text.demonyms import OF_COUNTRIES
from db.text.letters import fold
from db.text.nouns import MAX_TEXT

Facts = dict[str, list[str]]

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_YEAR = (
    rf"(?:(?:c|ca|circa|about|in|on|AD)\.? ?|\d\d? {_MONTH},? |{_MONTH} (?:\d\d?, )?){{0,3}}"
    r"(\d{1,4})(?!\w)\??( ?B\.?C\b\.?E?)?(?: AD| CE)?"
)
_SPAN = re.compile(rf"(?:^|\(|; ){_YEAR} ?[-–—] ?(?:{_YEAR}|\??)(?=[);,]|$)")
_EVENT = re.compile(rf"\b(born|b\.|died|d\.) ?{_YEAR}(?![-–]| [a-z]+ (?:after|before|later))")
_OFFICE = re.compile(
    r"(?i)\b(mayor|governor|senator|representative|member|mp|minister|president|judge|justice|bishop|coach"
    r"|king|queen|emperor|pope|reigned|served|married|active)\b"
)
_SHORTEST_LIFE, _LONGEST_TERM, _LONGEST_LIFE = 15, 35, 122  # Years.

_OF_OLD_LANDS = "Roman", "Flemish", "Byzantine", "Ottoman", "Northern Irish"
_ALSO = dict.fromkeys(["English", "Scottish", "Welsh", "Northern Irish"], "British")
# The words after these tell of a parent, a subject or a birthplace: "biographer of French kings".
_END_OF_SUBJECT = re.compile(
    r"[;:]|\s(?:of|in|for|from|to|on|at|with|by|who|whose|that|which|known|noted|best)\s"
)
_NOT_A_NATIONALITY = (
    r"[- ](?:born|language|speaking|Open|Catholic|Orthodox|rules|horn)|(?<=American) football"
)

_WOMAN = re.compile(
    r"(?i)\b(\w*woman|female|actress|comedienne|ballerina|soprano|contralto|(?<!drag )queen|princess|empress"
    r"|duchess|countess|baroness|lady|nun|abbess|wife|widow|mother|daughter|sister|mistress|she|her)\b"
)
_MAN = re.compile(
    r"(?i)\b(man|male|statesman|businessman|clergyman|tenor|baritone|king|prince|emperor|pope|duke|monk"
    r"|husband|father|son|brother|he|his)\b"
)
_ONE_SIDED = 9  # How many times as often one gender must bear a given name for it to decide.


def person_facts(description: str) -> Facts:
    """`born`, `died` and `nationality`, as far as a text such as "French poet (1844–1896)" gives them."""
    facts = {key: [str(year)] for key, year in life_years(description).items()}
    if found := nationalities(description):
        facts["nationality"] = found
    return facts


def life_years(description: str) -> dict[str, int]:
    """`born` and `died`, negative before the common era. Of several spans, a life is the longest."""
    if not any(map(str.isdigit, description)):
        return {}
    lives = [life for span in _SPAN.finditer(description) if (life := _life(span))]
    years = max(lives, key=lambda life: life.get("died", life["born"]) - life["born"], default={})
    for event, year, era in _EVENT.findall(description):
        if era or len(year) > 2:
            years["born" if event[0] == "b" else "died"] = -int(year) if era else int(year)
    return years


def _life(span: re.Match[str]) -> dict[str, int]:
    """Nothing for a span that is more likely a career or a term of office."""
    start, start_era, end, end_era = span.groups()
    born = -int(start) if start_era or end_era else int(start)
    in_office = _OFFICE.search(span.string, max(0, span.start() - MAX_TEXT), span.start())
    if not end:
        return {"born": born} if len(start) == 4 and not in_office else {}
    died = -int(end) if end_era else int(end)
    if born >= 1000 and len(end) == 2:  # 1809–65
        died = born + (died - born) % 100
    shortest = _LONGEST_TERM if in_office else _SHORTEST_LIFE
    return {"born": born, "died": died} if shortest <= died - born <= _LONGEST_LIFE else {}


def nationalities(text: str) -> list[str]:
    """Those that a description or a list's title gives its subject. An English one is British too."""
    subject = _END_OF_SUBJECT.split(re.sub(r"^Lists? of |\([^()]*\)", "", text[:MAX_TEXT]), maxsplit=1)[0]
    pattern, adjectives = _nationality_words()
    found = [adjectives[word] for word in pattern.findall(subject)]
    return list(dict.fromkeys(found + [_ALSO[each] for each in found if each in _ALSO]))


@cache
def _nationality_words() -> tuple[re.Pattern[str], dict[str, str]]:
    adjectives = {word: words[0] for words in OF_COUNTRIES.values() for word in words}
    adjectives |= {word: word for word in _OF_OLD_LANDS}
    adjectives |= dict.fromkeys(["United States", "U.S.", "US", "American Indian"], "American")
    adjectives["New Zealand"] = adjectives["New Zealander"]
    words = "|".join(map(re.escape, sorted(adjectives, key=len, reverse=True)))
    region = r"(?<!Latin )(?<!South )(?<!North )(?<!Central )(?<!West )(?<!Holy )"
    return re.compile(rf"{region}\b({words})s?(?![\w']|{_NOT_A_NATIONALITY})"), adjectives


def gender(name: str, description: str = "") -> str | None:
    """The set `woman` or `man`, by what the description calls a person, or else by the given name."""
    subject = _END_OF_SUBJECT.split(description[:MAX_TEXT], maxsplit=1)[0]
    is_woman, is_man = bool(_WOMAN.search(subject)), bool(_MAN.search(subject))
    if is_woman != is_man:
        return "woman" if is_woman else "man"
    return _genders().get(fold(name.partition(" ")[0].partition("-")[0]))


@cache
def _genders() -> dict[str, str]:
    men, women = packages.census_names("dist.male.first"), packages.census_names("dist.female.first")
    return {
        name: set_name
        for set_name, bearers, others in (("man", men, women), ("woman", women, men))
        for name, share in bearers.items()
        if share > _ONE_SIDED * others.get(name, 0)
    }
