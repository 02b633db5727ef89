"""What a short description tells of a person: years, nationality and gender."""

import re
from functools import cache

from db import packages
from db.text.demonyms import OF_COUNTRIES
from db.text.letters import fold
from db.text.nouns import MAX_TEXT, word_set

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
    r"|king|queen|emperor|pope|reigned|served|married|active|monarch|ruler|sultan|ambassador|leader)s?\b"
)
_SHORTEST_LIFE, _LONGEST_TERM, _LONGEST_LIFE = 15, 35, 122  # Years.

_OF_OLD_LANDS = "Roman", "Flemish", "Byzantine", "Ottoman", "Northern Irish"
_ALSO = dict.fromkeys(["English", "Scottish", "Welsh", "Northern Irish"], "British")
# The words after these tell of a parent, a subject or a birthplace: "biographer of French kings".
_END_OF_SUBJECT = re.compile(
    r"[;:]|\s(?:of|in|for|from|to|on|at|with|by|who|whose|that|which|known|noted|best)\s"
)
_FRAME_OR_ASIDE = re.compile(r"^Lists? of |\([^()]*\)")
_NOT_A_NATIONALITY = (
    r"[- ](?:born|language|speaking|Open|Catholic|Orthodox|rules|horn)|(?<=American) football"
)

_GENDER_WORDS = dict.fromkeys(
    word_set("""
        woman female actress comedienne ballerina soprano contralto queen princess empress duchess countess
        baroness lady nun abbess wife widow mother daughter sister mistress she her businesswoman chairwoman
        congresswoman noblewoman sportswoman stateswoman"""),
    "woman",
) | dict.fromkeys(
    word_set("""
        man male statesman businessman clergyman tenor baritone king prince emperor pope duke monk husband
        father son brother he his"""),
    "man",
)
_KIN = word_set("wife widow mother daughter sister husband father son brother")
_KIN_OF = re.compile(rf"(?i)\b(?:{'|'.join(_KIN)}) (?:of|to|and)\b")
# The census gives these to one gender, but they are as much the other's elsewhere in the world.
_OF_BOTH = word_set("""
    ali andrea ashley camille carmen claude daniele dominique gabriele hilary jan jean joan jocelyn kari
    kelly kim laurence lindsay michele mika misha nicola nikita patrice robin rosario sasha simone toni""")
_MARKS_TO_SPACES = bytes.maketrans(b",.;:/()", b" " * 7)
_USUAL_LIFE = re.compile(r"\((?:(\d{4})–(\d{4})|born (\d{4}))\)")
_DIGITS = re.compile(r"\d")
_CAPITALISED = re.compile(r"[A-Z][A-Za-z]*")
_RAREST = 0.002  # Percent. The census lists rarer names only for women, though men bear some of them too.
_ONE_SIDED = 9  # How many times as often one gender must bear a given name for it to decide.


def person_facts(description: str, *, in_office: bool = False) -> Facts:
    """`born`, `died` and `nationality`, as far as a text such as "French poet (1844–1896)" gives them."""
    facts = {key: [str(year)] for key, year in life_years(description, in_office=in_office).items()}
    if found := nationalities(description):
        facts["nationality"] = found
    return facts


def life_years(description: str, *, in_office: bool = False) -> dict[str, int]:
    """`born` and `died`, negative before the common era. Of several spans, a life is the longest."""
    if not _DIGITS.search(description):
        return {}
    if usual := _USUAL_LIFE.match(description):
        born, died, only_born = usual.groups()
        if only_born:
            return {"born": int(only_born)}
        if _LONGEST_TERM <= int(died) - int(born) <= _LONGEST_LIFE:
            return {"born": int(born), "died": int(died)}
    lives = [life for span in _SPAN.finditer(description) if (life := _life(span, in_office))]
    years = max(lives, key=lambda life: life.get("died", life["born"]) - life["born"], default={})
    for event, year, era in _EVENT.findall(description):
        if era or len(year) > 2:
            years["born" if event[0] == "b" else "died"] = -int(year) if era else int(year)
    return years


def _life(span: re.Match[str], in_office: bool) -> dict[str, int]:
    """Nothing for a span that is more likely a career or a term of office."""
    start, start_era, end, end_era = span.groups()
    born = -int(start) if start_era or end_era else int(start)
    in_office = in_office or names_office(span.string[: span.start()][-MAX_TEXT:])
    if not end:
        return {"born": born} if len(start) == 4 and not in_office else {}
    died = -int(end) if end_era else int(end)
    if born >= 1000 and len(end) == 2:  # 1809–65
        died = born + (died - born) % 100
    shortest = _LONGEST_TERM if in_office else _SHORTEST_LIFE
    return {"born": born, "died": died} if shortest <= died - born <= _LONGEST_LIFE else {}


def names_office(text: str) -> bool:
    """Whether years that follow a text may be a term of office."""
    return _OFFICE.search(text) is not None


def nationalities(text: str) -> list[str]:
    """Those that a description or a list's title gives its subject. An English one is British too."""
    if _first_words().isdisjoint(_CAPITALISED.findall(text, 0, MAX_TEXT)):  # Most notes have none.
        return []
    subject = _END_OF_SUBJECT.split(_FRAME_OR_ASIDE.sub("", text[:MAX_TEXT]), maxsplit=1)[0]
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
    # Looking ahead only saves time.
    return re.compile(rf"(?=[A-Z]){region}\b({words})s?(?![\w']|{_NOT_A_NATIONALITY})"), adjectives


@cache
def _first_words() -> frozenset[str]:
    words = [_CAPITALISED.findall(word)[0] for word in _nationality_words()[1]]
    return frozenset(words + [f"{word}s" for word in words])


def gender(name: str, description: str = "") -> str | None:
    """The set `woman` or `man`, by what the description calls a person, or else by the given name."""
    if description and not _GENDER_WORDS.keys().isdisjoint(words_of(description)):
        words = words_of(
            _END_OF_SUBJECT.split(description[:MAX_TEXT], maxsplit=1)[0].replace("drag queen", "")
        )
        if not _KIN_OF.search(description):  # "Father was Polish" tells nothing of her.
            words = [word for word in words if word not in _KIN]
        if len(stated := {_GENDER_WORDS[word] for word in words if word in _GENDER_WORDS}) == 1:
            return stated.pop()
    given = name.partition(" ")[0].partition("-")[0]
    return None if "." in given else _genders().get(fold(given))


def words_of(text: str) -> list[str]:
    """In lower case. It is the quick first test of whether a note has any word of interest."""
    return text.encode().translate(_MARKS_TO_SPACES).decode().lower().split()


@cache
def _genders() -> dict[str, str]:
    men, women = packages.census_names("dist.male.first"), packages.census_names("dist.female.first")
    return {
        name: set_name
        for set_name, bearers, others in (("man", men, women), ("woman", women, men))
        for name, share in bearers.items()
        if share > max(_ONE_SIDED * others.get(name, 0), _RAREST) and name not in _OF_BOTH
    }
