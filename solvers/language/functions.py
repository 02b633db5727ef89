"""The language's functions. To add one, write it in wordplay.py and give it a line here.

A line says what the function takes, what it gives, and what the planner may assume (see Operation).
The edits that have forms of their own, such as `put` and `drop`, are in edits.py.
Those that work on phones as well as on letters are named in alphabets.py.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from operator import attrgetter
from typing import Literal, NamedTuple

from db.lexicon.speech import phonetics
from db.lexicon.speech.spoken import Spoken
from db.text.letters import alphagram, doubles
from db.weights import weight
from solvers.language.values import Tracer
from solvers.problem.censor import NO_CENSOR, Censor
from solvers.problem.constraints import LENGTH
from solvers.problem.sounds import STRESSLESS
from solvers.problem.sources import Catalog
from solvers.problem.terms import UNBOUNDED, Operation, Row
from solvers.words import changes, phones, wordplay
from solvers.words.dictionary import Word

Takes = Literal["letters", "words", "sound", "spoken", "position", "span", "amount"]
Gives = Literal["letters", "number", "word", "sound", "phones"]

LOOKED_UP_COLUMNS = ("letters", "name", "fame")  # After the common ones.
SAME = (0, 0)
SHORTER = (-UNBOUNDED, 0)


class Function(NamedTuple):
    example: str
    takes: tuple[Takes, ...]
    gives: Gives
    operation: Operation
    optional: int = 0  # How many of the last arguments may be left out.
    column: str | None = None  # The stored column that holds the result for a member.
    tracer: Tracer = changes.earliest_kept  # Says what became of each letter, if it gives letters.
    letterwise: bool = False  # f(x + y) is f(x) + f(y), so each piece can be tested alone.
    on_phones: Callable[[str], str] | None = None  # If it is worked out otherwise for them.


def _reverse(letters: str) -> str:
    return letters[::-1]


def _unmove(letters: str, origin: int, target: int) -> str | None:
    return wordplay.move(letters, target, origin)


def _unshift(letters: str, amount: int, position: int | None = None) -> str | None:
    return wordplay.shift(letters, -amount, position)


def _said(spoken: Spoken, span: wordplay.Span) -> str | None:
    indexes = wordplay.indexes_of(span, len(spoken.letters))
    return phonetics.without_stress(spoken.said(indexes.start, indexes.stop)) if indexes else None


def functions(catalog: Catalog, censor: Censor = NO_CENSOR) -> dict[str, Function]:
    dictionary = catalog.dictionary
    look_up = partial(_look_up, censor)
    selection = partial(Operation, growth=SHORTER, selects=True, cost=1)
    table = [
        Function(
            "reverse(x)",
            ("letters",),
            "letters",
            Operation("reverse", _reverse, inverse=_reverse, growth=SAME, selects=True, cost=0.2),
            tracer=changes.reversal,
        ),
        Function(
            "swap(x, 1, 2)",
            ("letters", "position", "position"),
            "letters",
            Operation("swap", wordplay.swap, inverse=wordplay.swap, growth=SAME, selects=True, cost=1.5),
            tracer=changes.swapped,
        ),
        Function(
            "move(x, 1, 5)",
            ("letters", "position", "position"),
            "letters",
            Operation("move", wordplay.move, inverse=_unmove, growth=SAME, selects=True, cost=1.5),
            tracer=changes.moved,
        ),
        Function(
            "shift(x, 3) or shift(x, -1, any)",
            ("letters", "amount", "position"),
            "letters",
            Operation("shift", wordplay.shift, inverse=_unshift, growth=SAME, cost=1),
            optional=1,
            tracer=changes.in_place,
        ),
        Function(
            'map(x, "nu", "un")',
            ("letters",) * 3,
            "letters",
            Operation("map", wordplay.remap, growth=SAME),
            tracer=changes.in_place,
        ),
        Function(
            "shape(x)",
            ("letters",),
            "letters",
            Operation("shape", wordplay.shape, growth=SAME, cost=1),
            tracer=changes.in_place,
        ),
        Function(
            "vowels(x)",
            ("letters",),
            "letters",
            selection("vowels", wordplay.vowels),
            letterwise=True,
            on_phones=phones.vowels,
        ),
        Function(
            "consonants(x)",
            ("letters",),
            "letters",
            selection("consonants", wordplay.consonants),
            letterwise=True,
            on_phones=phones.consonants,
        ),
        Function(
            "sorted(x)",
            ("letters",),
            "letters",
            Operation("sorted", alphagram, growth=SAME, selects=True, cost=0.7),
            tracer=changes.reordered,
        ),
        Function("distinct(x)", ("letters",), "letters", selection("distinct", wordplay.distinct)),
        Function(
            'keep(x, "abc")', ("letters",) * 2, "letters", selection("keep", wordplay.keep), letterwise=True
        ),
        Function(
            'without(x, "abc")',
            ("letters",) * 2,
            "letters",
            selection("without", wordplay.without),
            letterwise=True,
        ),
        Function("common(x, y)", ("letters",) * 2, "letters", selection("common", wordplay.keep)),
        Function(
            'minus(x, "abc")',
            ("letters",) * 2,
            "letters",
            selection("minus", wordplay.subtract),
            tracer=changes.latest_kept,
        ),
        Function(
            "unpaired(x)",
            ("letters",),
            "letters",
            selection("unpaired", wordplay.unpaired),
            tracer=changes.latest_kept,
        ),
        Function(
            "doubles(x)",
            ("words",),
            "letters",
            Operation("doubles", doubles),
            column="doubles",
            tracer=changes.doubles,
        ),
        Function("len(x)", ("letters",), "number", LENGTH),
        Function("wordcount(x)", ("words",), "number", Operation("wordcount", wordplay.word_count)),
        Function("value(x)", ("letters",), "number", Operation("value", wordplay.value, cost=1)),
        Function(
            "fame(x)", ("letters",), "number", Operation("fame", _fame_finder(catalog), cost=8), column="fame"
        ),
        Function("syllables(x)", ("sound",), "number", Operation("syllables", phonetics.syllables)),
        Function("phones(x)", ("sound",), "phones", STRESSLESS),
        Function(
            "said(x, 3) or said(x, 2..4)",
            ("spoken", "span"),
            "phones",
            Operation("said", _said, information=1.5, cost=2),
        ),
        Function(
            "silent(x)",
            ("spoken",),
            "letters",
            Operation("silent", attrgetter("silent"), information=1, cost=2),
            tracer=changes.silent,
        ),
        Function("stress(x)", ("spoken",), "number", Operation("stress", attrgetter("stress"), cost=2)),
        Function(
            "piglatin(x)", ("sound",), "sound", Operation("piglatin", phonetics.pig_latin, information=6)
        ),
        Function("plural(x)", ("words",), "word", look_up("plural", dictionary.plurals, 0.8)),
        Function("past(x)", ("words",), "word", look_up("past", dictionary.pasts, 0.3)),
        Function("synonym(x)", ("words",), "word", look_up("synonym", dictionary.synonyms, 15)),
        Function("antonym(x)", ("words",), "word", look_up("antonym", dictionary.antonyms, 0.5)),
    ]
    return {function.operation.name: function for function in table}


def _look_up(
    censor: Censor, name: str, find: Callable[[str], Sequence[Word]], usually_finds: float
) -> Operation:
    row = cache(lambda word: _row(word) if censor.allows(word.name, word.words) else None)
    return Operation(
        name,
        lambda words: filter(None, map(row, find(words))),
        yields=usually_finds,
        cost=6 + usually_finds / 2,
    )


def _row(word: Word) -> Row:
    weighs = round(word.closeness * weight(word.fame))
    return None, weighs, word.words, None, None, word.words.replace(" ", ""), word.name, word.fame


def _fame_finder(catalog: Catalog) -> Callable[[str], int]:
    def fame(letters: str) -> int:
        """Of the most famous entry that has these letters."""
        query = f"SELECT ifnull(max(fame), 0) FROM name WHERE {catalog.on_any_shelf} AND letters = ?"
        return int(catalog.connection.execute(query, [letters]).fetchone()[0])

    return fame
