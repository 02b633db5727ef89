"""Guesses what a user meant by a query that is wrong, or that is right but says something else."""

import re
import sqlite3
from collections.abc import Collection, Iterable
from typing import NamedTuple

from db.store.names import on_any_shelf
from db.text.letters import fold
from db.wording import did_you_mean
from solvers.errors import Place, QueryError

TRY_ASK = "For a puzzle in plain English, use `listplay ask`."
IS_PROSE = f"This reads like English, not like a query. {TRY_ASK}"
_RELATIONS = ("sounds", "rhymes", "like", "matches", "in", "or", "and")
_OWN_WORDS = frozenset({*_RELATIONS, "not", "any", "order", "by", "asc", "desc"})
_HABITS = {
    r"==": "Write = for equality.",
    r"=~|~=": "Write ~ for an anagram, and `matches /…/` for a regular expression.",
    r"<>": "Write != for inequality.",
    r"/[imsx]+\b": "A regular expression takes no flags. It is searched in lower-case letters.",
    r"&": "Join clauses with ; or a new line.",
    r"\|\|": "Write `or` between clauses.",
    r"sounds\s+like": "Write `sounds`, without `like`.",
    r"rhymes\s+with": "Write `rhymes`, without `with`.",
    r"not\s+(in|like|matches|sounds|rhymes)\b": "Put `not` before the whole clause: not x in animal.",
}
_MISSING_LINK = "a ;, a + or a relation such as = missing"
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TEXTS = re.compile(r"""["“”][^"“”\n]*["“”]|(?<!\w)['‘’][^'‘’\n]*['‘’]|(?<=matches)\s*/.*/|#.*|\{[^{}]*\}""")
_WILDCARDS = re.compile(r"(\?+|\*)")
_VERY_NEAR = 0.85  # A real word is seldom a slip for another: "celebrity" is not "city".


class Stumble(NamedTuple):
    """Where the parser stopped, and the terminals that it could have taken there."""

    start: int
    expected: Collection[str]


def syntax_error(query: str, stumble: Stumble, connection: sqlite3.Connection | None) -> QueryError:
    code = _TEXTS.sub(lambda text: "'" * len(text[0]), query)
    pairs = re.findall(r"\b(?=([^\W\d]+)[,.]?[ \t]+([^\W\d]+))", code.lower())
    run_together = sum(_OWN_WORDS.isdisjoint(pair) for pair in pairs)
    has_operator = re.search(r"[=~+<>(\[:]", code) is not None
    is_prose = run_together >= (5 if has_operator else 3)
    reason, place = _explained(query, code, stumble, None if is_prose else connection)
    if is_prose:
        reason = IS_PROSE
    elif not has_operator or run_together > 2:
        reason += f" {TRY_ASK}"
    return QueryError(reason, place)


def _explained(
    query: str, code: str, stumble: Stumble, connection: sqlite3.Connection | None
) -> tuple[str, Place]:
    """`code` is the query with its texts and comments blanked out."""
    start = stumble.start
    for habit, advice in _HABITS.items():
        for match in re.finditer(habit, query):
            if match.start() <= start and not query[match.end() : start].strip():
                return advice, match.span()
    found = re.match(r"\w+|[^\s;]", query[start:])
    word = found[0] if found else ""
    if word not in (")", "]", "}", *"\"“”'‘’") and (opener := _unclosed(code, start)) is not None:
        return f"This {code[opener]} is never closed. A {_CLOSERS[code[opener]]} is missing.", (
            opener,
            opener + 1,
        )
    for match in re.finditer(r"[a-z?*]+", code):
        if match.start() < start < match.end():
            return (
                f"Letters stand in quotes, and wildcards outside them: {_as_pattern(match[0])}.",
                match.span(),
            )
    if connection and word.isalpha() and (place := _spaced_name(code, start)):
        words = code[place[0] : place[1]]
        meant = next(iter(_sets_meaning(connection, words)), None)
        # If it is one of the words, two sets may stand side by side.
        if meant and (meant not in words.split() or _is_one_set(words)):
            is_sure = meant not in words.split() and fold(words).startswith(fold(meant))
            doubt = "" if is_sure else f" Or is {_MISSING_LINK}?"
            return f"A set's name has no spaces. Did you mean {meant}?{doubt}", place
    return _reason(word, stumble.expected), (start, start + max(1, len(word)))


def _unclosed(code: str, stopped: int) -> int | None:
    """The last bracket that opens before the parser stopped, and never closes."""
    opened: list[int] = []
    for bracket in re.finditer(r"[][(){}]", code):
        if bracket[0] in _CLOSERS:
            opened.append(bracket.start())
        elif opened and _CLOSERS[code[opened[-1]]] == bracket[0]:
            opened.pop()
    return max((at for at in opened if at < stopped), default=None)


def _spaced_name(code: str, stopped: int) -> Place | None:
    """The plain words in a row at which the parser stopped."""
    word = rf"\b(?!(?:{'|'.join(_OWN_WORDS)})\b)[^\W\d]+"
    rows = re.finditer(rf"{word}(?: +{word})+", code)
    return next((row.span() for row in rows if row.start() < stopped < row.end()), None)


def _reason(word: str, expected: Collection[str]) -> str:
    if "REGEX" in expected:
        return "A regular expression stands between two slashes, as in /^[aeiou]/."
    if word and word in "\"“”'‘’" and "QUOTED" in expected:
        return "This quotation mark is never closed."
    if not word or word in ")]}":
        for terminal, bracket in (("RBRACE", "}"), ("RSQB", "]"), ("RPAR", ")")):
            if terminal in expected:
                return f"Expected {bracket} here."
    if "BARE" in expected:
        return "Expected a word here, as in {er, um}."
    if "NAME" in expected:
        return "Expected a set, a name or a text in quotes here."
    if word in (":", ","):
        return f"Unexpected {word}. Declare members as in `a, b: word`, and join clauses with ;."
    if word[:1].isalpha():
        return f"Unexpected {word}.{did_you_mean(word, _RELATIONS) or f' Is {_MISSING_LINK} before it?'}"
    if word and word in "\"“'‘?*":
        return f"Unexpected {word}. Is a + missing before it?"
    return f"Unexpected {word}." if word else "The clause ends too soon."


def nearest_name(name: str, known: Iterable[str], connection: sqlite3.Connection) -> str:
    """A sentence that suggests what an unknown name stands for, by spelling or by meaning, or nothing."""
    known = list(known)
    if slip := did_you_mean(name, known, _VERY_NEAR):
        return slip
    if meant := _sets_meaning(connection, name.replace("_", " "))[:2]:
        return f" Did you mean {' or '.join(meant)}?"
    return "" if _is_entry(name, connection) else did_you_mean(name, known)


def on_capitals(pattern: str, sets: Collection[str], connection: sqlite3.Connection) -> str | None:
    """Advice on capitals that spell a set's name or a word."""
    name = pattern.lower()
    if len(name) < 2 or not name.isalpha():
        return None
    is_run = f"Each capital of {pattern} stands for a run of letters."
    if name in sets or name.removesuffix("s") in sets:
        return f"{is_run} For the set, write {name if name in sets else name[:-1]}."
    return (
        f'{is_run} For the text, write "{name}".' if len(name) > 3 and _is_entry(name, connection) else None
    )


def on_wildcards(text: str) -> str | None:
    """Advice on a text in quotes that looks like a pattern, and not like a question."""
    if not re.search(r"[?*_]", text.removesuffix("?") if " " in text.strip() else text):
        return None
    return f'Only the letters and digits of "{text}" count. For wildcards, write {_as_pattern(text)}.'


def on_fact(key: str, connection: sqlite3.Connection) -> str | None:
    if connection.execute("SELECT 1 FROM facts WHERE key = ?", [key]).fetchone():
        return None
    known = [each for (each,) in connection.execute("SELECT DISTINCT lower(key) FROM facts")]
    return f'No entry has the fact "{key}".{did_you_mean(key, known)}'


def _as_pattern(text: str) -> str:
    """c?t as the language has it."""
    pieces = _WILDCARDS.split(text.replace("_", "?"))
    pattern = " + ".join(
        piece if index % 2 else f'"{fold(piece)}"'
        for index, piece in enumerate(pieces)
        if index % 2 or fold(piece)
    )
    return f"`{pattern}`"


def _sets_meaning(connection: sqlite3.Connection, words: str) -> list[str]:
    from db.browse.meaning import sets_meaning  # Its rules take long to load, and most queries are right.

    return sets_meaning(connection, words)


def _is_one_set(words: str) -> bool:
    from db.browse.callings import set_called

    return set_called(words, synonyms=lambda _word: ()) is not None


def _is_entry(text: str, connection: sqlite3.Connection) -> bool:
    query = f"SELECT 1 FROM name WHERE {on_any_shelf(connection)} AND letters = ?"
    return connection.execute(query, [fold(text)]).fetchone() is not None
