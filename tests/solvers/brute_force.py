"""The language by its definition: try every member, every run and every choice.

It shares only the parser and the dictionaries with the solver, and suits sets of a dozen short entries.
"""

import operator
import re
from functools import cache
from itertools import chain, combinations, pairwise, permutations, product
from math import factorial, prod
from string import ascii_lowercase
from typing import NamedTuple

from db.lexicon.speech.pronouncer import Pronouncer
from db.text import sounds
from db.text.letters import fold, fold_words
from db.text.offence import is_offensive
from solvers.language.syntax import Node, parse
from solvers.words.dictionary import Dictionary

EDITS = ("put", "insert", "reverse")  # Those that the random queries give an unknown.
PLACES = ("number", "any", "range", "middle")
PATIENCE = 40_000
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
# Greek and Cyrillic letters stand for phones, so that the two alphabets can never be taken for each other.
AS_LETTERS = {
    name: chr(first + index)
    for first, names in ((0x3B1, sounds.VOWELS), (0x430, sounds.CONSONANTS))
    for index, name in enumerate(names.split())
}
ARPABET = {letter: name for name, letter in AS_LETTERS.items()}
GREEK = "\u03b1-\u03c9"


class TooSlowError(Exception):
    pass


class Entry(NamedTuple):
    words: str
    first: str
    last: str
    initials: str
    fame: int


class Text(NamedTuple):
    words: str
    entries: tuple = (None,)  # For each summand: (set, Entry) if it is a whole entry.
    sound: tuple | None = None
    edits: tuple = (None,)  # For each summand: the whole entry that it is an edit of.
    spoken: object = None  # For a named member: the pronunciation that all its syllables come from.
    is_syllable: bool = False

    @property
    def letters(self):
        return self.words.replace(" ", "")


def plain_entry(name, fame=100):
    words = fold_words(name)
    return Entry(words, words.split()[0], words.split()[-1], "".join(w[0] for w in words.split()), fame)


class BruteForce:
    """A value comes with its picks: the (set, spelling) of each column that choosing it adds."""

    def __init__(self, sets, facts, connection):
        self.sets = sets
        self.facts = facts
        self.may_change_nothing = set()
        self.dictionary = Dictionary(connection)
        pronouncer = Pronouncer(connection)
        phones = {symbol: phone for phone, symbol in sounds.symbols().items()}
        self.pronouncer = pronouncer
        self.named = lambda sound: tuple(map(phones.get, sound))
        self.listed = cache(lambda word: list(map(self.named, pronouncer.sounds(word))))

    def answers(self, query, widen=False):
        """Widened, one column of an answer may hold an entry of any set."""
        self.anything = {entry for entries in self.sets.values() for entry in entries if widen}
        self.outsiders = set()
        self.effort = 0
        self.may_change_nothing.clear()
        statements = parse(query)
        clauses = [each for each in statements if each.kind not in ("declare", "like", "order")]
        capitals = sorted({c for each in clauses for node in each.walk() for c in _capitals(node)})
        self.divided = set(re.findall(r"(\w+)\.syllable", query))
        self.phone_capitals = {
            letter
            for node in (node for each in clauses for node in each.walk())
            if node.kind == "chain"
            and node.children[1].text in "=~"
            and node.children[0].kind == "call"
            and node.children[0].children[0].text == "phones"
            for inside in node.walk()
            for letter in _capitals(inside)
        }
        found = set()
        declared = self._declared([each for each in statements if each.kind == "declare"])
        for names in chain.from_iterable(map(self._each_way_to_say, declared)):
            named = [(text.entries[0][0], text.words) for text in names.values()]
            if self._widened(named) > 1:
                continue
            self.runs, self.phone_runs = (self._possible_runs(clauses, names, each) for each in (False, True))
            choices = [
                [
                    run
                    for run in (self.phone_runs if letter in self.phone_capitals else self.runs)
                    if run or f"{letter}?" in query
                ]
                for letter in capitals
            ]
            for runs in product(*choices):
                bound = names | {letter: Text(run) for letter, run in zip(capitals, runs, strict=True)}
                for picks in self._all_of(clauses, bound, hide=True):
                    found.add(tuple(sorted([*named, *picks])))
        return {answer for answer in found if self._widened(answer) <= 1}

    def _widened(self, picks):
        return sum(pick in self.outsiders for pick in picks)

    def _strict_values(self, node):
        return [text for text, picks in self._values(node, {}) if not self._widened(picks)]

    def _each_way_to_say(self, names):
        divided = [name for name in names if name in self.divided]
        for ways in product(*(self.pronouncer.spoken(names[name].words) or [None] for name in divided)):
            yield names | {
                name: names[name]._replace(spoken=way) for name, way in zip(divided, ways, strict=True)
            }

    def _unless(self, node, names):
        ways = (way for each in self._each_way_to_say(names) for way in self._holds(node, each, hide=False))
        return {()} if all(map(self._widened, ways)) else set()

    def _spend(self, effort):
        self.effort += effort
        if self.effort > PATIENCE:
            raise TooSlowError

    def _declared(self, declarations):
        each = [
            [
                dict(zip([name.text for name in names], texts, strict=True))
                for texts in permutations([text for text, _ in self._values(the_set, {})], len(names))
            ]
            for *names, the_set in (declaration.children for declaration in declarations)
        ]
        return ({name: text for group in groups for name, text in group.items()} for groups in product(*each))

    def _possible_runs(self, clauses, names, of_phones):
        """A run is a stretch of some side that has no unknowns, or under ~ some of its letters."""
        runs = {""}
        for relation in (node for clause in clauses for node in clause.walk() if node.kind == "chain"):
            sides = [side for side in relation.children[::2] if not _has_unknowns(side)]
            if len(sides) == len(relation.children[::2]) or self._compares_phones(relation) != of_phones:
                continue
            sides = map(_pronounced, sides) if of_phones else sides
            for text in (value for side in sides for value, _ in self._values(side, names)):
                runs |= _stretches(text.letters) | _stretches(text.letters[::-1])
                if any(relator.text == "~" for relator in relation.children[1::2]):
                    sizes = range(len(text.letters) + 1)
                    self._spend(factorial(len(text.letters)) // 10)
                    runs |= {"".join(order) for size in sizes for order in permutations(text.letters, size)}
        return runs

    def _all_of(self, clauses, names, hide):
        found = {()}
        for clause in clauses:
            if not found:
                break
            found = {picks + more for more in self._holds(clause, names, hide) for picks in found}
        return found

    def _holds(self, node, names, hide):
        """The picks of each way to satisfy a clause."""
        first = node.children[0] if node.children else None
        match node.kind:
            case "both":
                return self._all_of(node.children, names, hide)
            case "either":
                return set().union(*(self._holds(child, names, hide) for child in node.children))
            case "negate":
                return self._unless(first, names)
            case "within":
                entries = _pronounced(node.children[1]) if self._is_phones(first) else node.children[1]
                spellings = {text.letters for text in self._strict_values(entries)}
                return {picks for text, picks in self._values(first, names) if text.letters in spellings}
            case "matches":
                written = (lambda x: " ".join(map(ARPABET.get, x))) if self._is_phones(first) else str
                search = re.compile(node.children[1].text).search
                return {picks for text, picks in self._values(first, names) if search(written(text.letters))}
            case "chain" if [each.text for each in node.children[1::2]] == ["!="]:
                equals = node.children[1]._replace(text="=")
                return self._unless(node._replace(children=(first, equals, node.children[2])), names)
            case "chain" if self._compares_phones(node):
                return self._chain_of_phones(node, names, hide)
            case "chain":
                return self._chain(
                    node.children[::2], [each.text for each in node.children[1::2]], names, hide
                )
        return {picks for _, picks in self._values(node, names)}

    def _chain(self, operands, symbols, names, hide):
        named = {each.text for each in operands if each.kind == "name" and each.text in names}
        self.may_change_nothing |= {
            each.children[0] for each in operands if each.kind == "call" and each.children[1].text in named
        }
        by_ear = symbols[0] in ("sounds", "rhymes")
        sides = [set((self._heard if by_ear else self._values)(operand, names)) for operand in operands]
        self._spend(prod(map(len, sides)) // 3)
        return {
            sum((picks for _, picks in chosen), ())
            for chosen in product(*sides)
            if all(
                _related(symbol, one, other) and not (hide and symbol in "=~" and _same_entries(one, other))
                for symbol, ((one, _), (other, _)) in zip(symbols, pairwise(chosen), strict=True)
            )
        }

    def _chain_of_phones(self, node, names, hide):
        sides = [set(self._values(_pronounced(operand), names)) for operand in node.children[::2]]
        self._spend(prod(map(len, sides)) // 3)
        return {
            sum((picks for _, picks in chosen), ())
            for chosen in product(*sides)
            if all(
                _related(relator.text.replace("sounds", "="), one, other)
                and not (hide and relator.text == "sounds" and _from_the_same_entries(one, other))
                for relator, ((one, _), (other, _)) in zip(node.children[1::2], pairwise(chosen), strict=True)
            )
        }

    def _compares_phones(self, relation):
        sides = relation.children[::2]
        summands = [each for side in sides for each in (side.children if side.kind == "sum" else [side])]
        return any(map(self._is_phones, sides)) or (
            relation.children[1].text == "sounds" and any(each.text.startswith("?") for each in summands)
        )

    def _is_phones(self, node):
        if node.kind == "call" and node.children[0].text in ("phones", "sound", "said", "len"):
            return node.children[0].text != "len"
        if node.kind == "pattern":
            return not self.phone_capitals.isdisjoint(node.text)
        return any(map(self._is_phones, node.children))

    def _phones(self, node, names):
        if node.kind == "sum":
            yield from self._each(map(_pronounced, node.children), names, _sum)
        elif node.kind == "pattern" and node.text == "*":
            yield from ((Text(run), ()) for run in self.phone_runs)
        elif node.kind == "pattern" and node.text.startswith("?"):
            some = {*chain(*self.phone_runs), AS_LETTERS["OY"], AS_LETTERS["ZH"]}
            yield from ((Text("".join(run)), ()) for run in product(some, repeat=len(node.text)))
        elif self._is_phones(node):
            yield from self._values(node, names)
        else:
            for text, picks in self._heard(node, names):
                yield Text(_as_letters(text.sound), edits=_edited(text)), picks

    def _syllables(self, x, place):
        is_named = _is_entry(x) and len(x.entries[0]) > 2
        for spoken in filter(None, [x.spoken]) if is_named else self.pronouncer.spoken(x.words):
            for way in filter(None, _spans(place, len(spoken.syllables))):
                letters, sound = map("".join, zip(*(spoken.syllables[index] for index in way), strict=True))
                yield Text(letters, sound=self.named(sound), edits=_edited(x), is_syllable=True)

    def _heard(self, node, names):
        if node.kind == "pattern" and node.text == "*":
            yield Text("", sound=("*",)), ()
        elif node.kind == "sum":
            for chosen in product(*(list(self._heard(child, names)) for child in node.children)):
                texts = [text for text, _ in chosen]
                sound = sum((text.sound for text in texts), ())
                yield (
                    Text(" ".join(text.words for text in texts), sound=sound),
                    sum((p for _, p in chosen), ()),
                )
        else:
            for text, picks in self._values(node, names):
                for sound in self._sounds(text):
                    yield text._replace(sound=sound), picks

    def _sounds(self, text):
        if text.sound:
            return [text.sound]
        return [sum(words, ()) for words in product(*map(self.listed, text.words.split()))]

    def _values(self, node, names):
        self._spend(1)
        match node.kind:
            case "name" if node.text in names:
                text = names[node.text]
                yield text._replace(entries=((*text.entries[0], node.text),)), ()
            case "name" | "union" | "literals":
                group, entries = self._set(node)
                if node.kind != "literals":
                    self.outsiders |= {(group, each.words) for each in self.anything.difference(entries)}
                    entries = self.anything.union(entries)
                yield from ((Text(each.words, ((group, each),)), ((group, each.words),)) for each in entries)
            case "number":
                yield int(node.text), ()
            case "literal":
                yield Text(fold_words(node.text)), ()
            case "pattern":
                pieces = re.findall(r"[A-Z]\??|\?|\*", node.text)
                for runs in product(*(self._runs(piece, names) for piece in pieces)):
                    yield Text(" ".join(runs)), ()
            case "sum" if self._is_phones(node):
                yield from self._phones(node, names)
            case "sum":
                yield from self._each(node.children, names, _sum)
            case "minus":
                yield from ((-number, picks) for number, picks in self._values(node.children[0], names))
            case "attribute" if node.children[1].text in ("first", "last"):
                yield from self._each(node.children[:1], names, lambda x: [_end(x, node.children[1].text)])
            case "attribute":
                yield from self._each(
                    node.children[:1], names, lambda x: self._facts(x, node.children[1].text)
                )
            case "index":
                yield from self._each(
                    node.children[:1], names, lambda x: _picked(x.letters, node.children[1:]), edit=True
                )
            case "call":
                yield from self._call(*node.children, names=names)

    def _facts(self, text, key):
        """A literal has the facts of the entries that it spells, as any other text has."""
        is_member = _is_entry(text) and text.entries[0][0].split("|")[0] in self.sets
        values = [
            value
            for name, facts in self.facts.items()
            if (fold_words(name) == text.words if is_member else fold(name) == text.letters)
            for value in facts.get(key.lower(), ())
        ]
        return [int(value) if key in ("born", "died") else Text(fold_words(value)) for value in values]

    def _many(self, the_set, count=None):
        entries = [text.words for text in self._strict_values(the_set)]
        if count:
            rows = product(entries, repeat=int(count.text))
            return [Text(" ".join(row), (None,) * len(row), edits=(None,) * len(row)) for row in rows]
        row = re.compile(f"({'|'.join(map(fold, entries))})+")
        return [Text(run) for run in self.runs if run and row.fullmatch(run)]

    def _runs(self, piece, names):
        if piece == "?":
            return sorted({letter for run in self.runs for letter in run} | {"y", "z"})
        return self.runs if piece == "*" else [names[piece[0]].words]

    def _set(self, node):
        if node.kind == "name":
            return node.text, self.sets[node.text]
        if node.kind == "literals":
            texts = [item.text for item in node.children]
            return "{" + ", ".join(texts) + "}", list(map(plain_entry, texts))
        groups, entries = zip(*map(self._set, node.children), strict=True)
        return "|".join(sorted(set(groups))), {entry for each in entries for entry in each}

    def _each(self, nodes, names, function, edit=False):
        for chosen in product(*(list(self._values(node, names)) for node in nodes)):
            self._spend(1)
            picks = sum((picks for _, picks in chosen), ())
            for result in function(*(value for value, _ in chosen)):
                if result is not None:
                    yield (
                        Text(result, edits=_edited(chosen[0][0]) if edit else (None,))
                        if type(result) is str
                        else result,
                        picks,
                    )

    def _call(self, callee, *arguments, names):
        if callee.kind == "attribute" and callee.children[1].text == "fact":
            yield from self._each(callee.children[:1], names, lambda x: self._facts(x, arguments[0].text))
        elif callee.kind == "attribute" and callee.children[1].text == "syllable":
            yield from self._each(callee.children[:1], names, lambda x: self._syllables(x, arguments[0]))
        elif callee.kind == "attribute":

            def word(x):
                return [x.words.split()[i] for i in _indexes(arguments[0], len(x.words.split()))]

            yield from self._each(callee.children[:1], names, word)
        elif callee.kind != "name" or callee.text in self.sets:
            yield from (each for each in self._values(callee, names) if _has_shape(each[0], arguments))
        elif callee.text in ("plural", "past", "synonym", "antonym"):
            for text, picks in self._values(arguments[0], names):
                for word in getattr(self.dictionary, callee.text + "s")(text.words):
                    if is_offensive(word.name, word.words):
                        continue
                    entry = (callee.text, plain_entry(word.words, word.fame))
                    yield Text(word.words, (entry,)), (*picks, (callee.text, word.words))
        elif callee.text == "many":
            yield from ((text, ()) for text in self._many(*arguments))
        elif callee.text == "phones":
            yield from self._phones(arguments[0], names)
        elif callee.text == "sound":
            yield Text(_as_letters(arguments[0].text.split())), ()
        else:
            places = [each for each in arguments if each.kind in PLACES or each.text == "middle"]
            texts = [each for each in arguments if each not in places]
            if callee.text != "len" and any(map(self._is_phones, texts)):
                texts = list(map(_pronounced, texts))
            must_change = callee.text in ("swap", "move") and callee not in self.may_change_nothing

            def results(x, *others):
                found = self._function(callee.text, x, *others, at=places)
                return [each for each in found if not (must_change and each == x.letters)]

            yield from self._each(texts, names, results, edit=True)

    def _function(self, name, x, y=None, z=None, at=()):
        letters = x.letters
        indexes = [_indexes(place, len(letters)) for place in at]
        match name:
            case "put":
                cuts = [
                    (letters[: way[0]], letters[way[-1] + 1 :]) for way in _spans(at[0], len(letters)) if way
                ]
                return [head + y.letters + tail for head, tail in cuts if head + y.letters + tail != letters]
            case "replace":
                starts = [i for i in range(len(letters) + 1) if letters.startswith(y.letters, i)]
                return [letters[:i] + z.letters + letters[i + len(y.letters) :] for i in starts]
            case "insert" if at[0].text == "middle":
                half = len(letters) // 2
                return [letters[:half] + y.letters + letters[half:]] * (len(letters) % 2 == 0)
            case "insert" if at[0].text.isdigit():
                i = int(at[0].text) - 1
                return [letters[:i] + y.letters + letters[i:]] * (i <= len(letters))
            case "insert":
                starts = (
                    range(len(letters) + 1)
                    if at[0].kind == "any"
                    else _indexes(at[0], len(letters + y.letters))
                )
                return [letters[:i] + y.letters + letters[i:] for i in starts if i <= len(letters)]
            case "drop":
                named = [_spans(place, len(letters)) for place in at if place.kind != "any"]
                count = sum(int(p.children[0].text) if p.children else 1 for p in at if p.kind == "any")
                ways = [
                    gone.union(others)
                    for gone in (set(chain(*spans)) for spans in product(*named))
                    for others in combinations(set(range(len(letters))) - gone, count)
                ]
                return ["".join(c for i, c in enumerate(letters) if i not in way) for way in ways]
            case "swap":
                swaps = [{i: j, j: i} for i, j in product(*indexes) if i != j]
                return ["".join(letters[swap.get(i, i)] for i in range(len(letters))) for swap in swaps]
            case "move":
                rests = [
                    (letters[:i] + letters[i + 1 :], letters[i], j) for i, j in product(*indexes) if i != j
                ]
                return [rest[:j] + letter + rest[j:] for rest, letter, j in rests]
            case "shift":
                ways = [[i] for i in indexes[1]] if len(at) > 1 else [range(len(letters))]
                return [
                    "".join(_shift(c, int(at[0].text)) if i in way else c for i, c in enumerate(letters))
                    for way in ways
                ]
            case "map":
                return ["".join(dict(zip(y.letters, z.letters, strict=True)).get(c, c) for c in letters)]
            case "keep" | "common" | "without":
                return ["".join(c for c in letters if (c in y.letters) != (name == "without"))]
            case "minus":
                return [_less(letters, y.letters)]
            case "crossout":
                ways = combinations(range(len(letters)), len(y.letters))
                return [
                    "".join(c for i, c in enumerate(letters) if i not in way)
                    for way in ways
                    if "".join(letters[i] for i in way) == y.letters
                ]
            case "said":
                return [
                    Text(_as_letters(self.named(spoken.said(way[0], way[-1] + 1))))
                    for spoken in self.pronouncer.spoken(x.words)
                    for way in filter(None, _spans(at[0], len(letters)))
                ]
            case "silent" | "stress":
                return [getattr(spoken, name) for spoken in self.pronouncer.spoken(x.words)]
            case "spelled":
                ways = [
                    way
                    for sound in map(self.named, self.pronouncer.spelled(letters))
                    for way in product(*([phone, "AH0"] if phone == "EH1" else [phone] for phone in sound))
                ]
                return [x._replace(sound=way) for way in ways if any(phone[-1] in "12" for phone in way)]
            case "syllables":
                return [sum(phone[-1].isdigit() for phone in sound) for sound in self._sounds(x)]
            case "piglatin":
                return [
                    x._replace(sound=(*rest, *opening, "EY1"))
                    for opening, rest in map(_opened, self._sounds(x))
                ]
            case "spoonerize":
                pairs = product(map(_opened, self._sounds(x)), map(_opened, self._sounds(y)))
                return [
                    Text(f"{x.words} {y.words}", sound=b + c + a + d) for (a, c), (b, d) in pairs if a != b
                ]
        return [SIMPLE[name](x)]


SIMPLE = {
    "reverse": lambda x: x.letters[::-1],
    "vowels": lambda x: re.sub(f"[^aeiou{GREEK}]", "", x.letters),
    "consonants": lambda x: re.sub(f"[aeiou0-9{GREEK}]", "", x.letters),
    "sorted": lambda x: "".join(sorted(x.letters)),
    "distinct": lambda x: "".join(c for i, c in enumerate(x.letters) if c not in x.letters[:i]),
    "initials": lambda x: (
        x.entries[0][1].initials if _is_entry(x) else "".join(w[0] for w in x.words.split())
    ),
    "doubles": lambda x: "".join(re.findall(r"([a-z])\1", x.words)),
    "shape": lambda x: "".join(ascii_lowercase[SIMPLE["distinct"](x).index(c)] for c in x.letters),
    "unpaired": lambda x: _less(x.letters, [c for c in set(x.letters) if x.letters.count(c) > 1] * 2),
    "len": lambda x: len(x.letters),
    "wordcount": lambda x: len(x.words.split()),
    "value": lambda x: sum(ascii_lowercase.find(c) + 1 for c in x.letters),
    "fame": lambda x: x.entries[0][1].fame,
}


def _capitals(node):
    return re.findall("[A-Z]", node.text) if node.kind == "pattern" else []


def _pronounced(node):
    return Node("call", "", (Node("name", "phones", (), node.place), node), node.place)


def _as_letters(sound):
    return "".join(AS_LETTERS[phone.rstrip("012")] for phone in sound)


def _has_unknowns(node):
    inside = (
        node.children[:1] if node.kind == "call" and node.children[0].text not in EDITS else node.children
    )
    is_row = node.kind == "call" and node.children[0].text == "many" and len(node.children) == 2
    return node.kind == "pattern" or is_row or any(map(_has_unknowns, inside))


def _stretches(letters):
    return {letters[start:end] for start, end in combinations(range(len(letters) + 1), 2)}


def _edited(text):
    return (text.entries[0] or text.edits[0],) if len(text.entries) == 1 else (None,)


def _is_entry(text):
    return len(text.entries) == 1 and text.entries[0]


def _sum(*values):
    if isinstance(values[0], int):
        return [sum(values)]
    return [
        Text(
            " ".join(text.words for text in values),
            sum((text.entries for text in values), ()),
            edits=sum((text.edits for text in values), ()),
        )
    ]


def _end(text, which):
    if _is_entry(text):
        return getattr(text.entries[0][1], which)
    return text.words.split()[0 if which == "first" else -1] if text.letters else None


def _indexes(place, length):
    if place.kind == "any":
        return range(length)
    if place.text == "middle":
        return [length // 2] * (length % 2)
    if place.kind != "number":
        return []
    index = int(place.text) - 1 if int(place.text) > 0 else length + int(place.text)
    return [index] if 0 <= index < length else []


def _spans(place, length):
    """Each list of indexes that the place may stand for."""
    if place.kind == "middle":
        count = int(place.text.split()[1])
        starts = [start for start in range(length) if start + count + start == length]
        return [list(range(start, start + count)) for start in starts]
    if place.kind != "range":
        return [[index] for index in _indexes(place, length)]
    first, last = place.children
    starts = _indexes(first, length) if first.text else [0]
    ends = _indexes(last, length) if last.text else [length - 1]
    return [list(range(start, end + 1)) for start in starts for end in ends]


def _picked(letters, places):
    ways = product(*(_spans(place, len(letters)) for place in places))
    return ["".join(letters[index] for span in way for index in span) for way in ways]


def _less(letters, taken):
    rest = list(letters)
    for letter in taken:
        if letter not in rest:
            return None
        rest.remove(letter)
    return "".join(rest)


def _has_shape(text, lengths):
    def fits(word, length):
        least, most = (each.text for each in length.children) if length.kind == "range" else [length.text] * 2
        return length.text == "*" or int(least or 1) <= len(word) <= int(most or 99)

    words = [text.letters] if len(lengths) == 1 and lengths[0].text != "*" else text.words.split()
    return len(words) == len(lengths) and all(map(fits, words, lengths))


def _shift(letter, amount):
    return letter if letter.isdigit() else ascii_lowercase[(ascii_lowercase.index(letter) + amount) % 26]


def _opened(sound):
    vowel = next((i for i, phone in enumerate(sound) if phone[-1].isdigit()), len(sound))
    return sound[:vowel], sound[vowel:]


def _related(symbol, one, other):
    if symbol == "sounds":
        return one.letters != other.letters and (
            _alike(one.sound, other.sound) or _alike(other.sound, one.sound)
        )
    if symbol == "rhymes":
        endings = _ending(one), _ending(other)
        return one.letters != other.letters and all(endings) and _alike(*endings)
    one, other = (getattr(value, "letters", value) for value in (one, other))
    if symbol == "~":
        return one != other and sorted(one) == sorted(other)
    return ORDERINGS.get(symbol, operator.eq if symbol == "=" else operator.ne)(one, other)


def _alike(pattern, sound):
    if pattern[:1] == ("*",):
        return any(_alike(pattern[1:], sound[skipped:]) for skipped in range(len(sound) + 1))
    if not pattern or not sound:
        return pattern == sound
    one, other = pattern[0], sound[0]
    return (one.rstrip("012") == other.rstrip("012") or {one, other} == {"AH0", "IH0"}) and _alike(
        pattern[1:], sound[1:]
    )


def _ending(text):
    sound = text.sound
    vowels = [i for i, phone in enumerate(sound) if phone[-1] in "12"]
    if text.is_syllable and not vowels:
        vowels = [i for i, phone in enumerate(sound) if phone[-1] == "0"]
    return (sound[vowels[-1]].rstrip("012") + "1", *sound[vowels[-1] + 1 :]) if vowels else ()


def _shared_entries(one, other):
    """The entries that both sides are made from, if they are the same ones."""
    sides = [
        [entry or edit for entry, edit in zip(text.entries, text.edits, strict=True)] for text in (one, other)
    ]
    entries = sides[0] + sides[1]
    if None in entries or sorted(each[1].words for each in sides[0]) != sorted(
        each[1].words for each in sides[1]
    ):
        return []
    return entries


def _from_the_same_entries(one, other):
    """Unless one member stands on both sides, which asks for that."""
    entries = _shared_entries(one, other)
    names = [each[2] for each in entries if len(each) > 2]
    return bool(entries) and len(set(names)) == len(names)


def _same_entries(one, other):
    """Whether both sides are just the same entries, perhaps after edits that changed nothing."""
    if not isinstance(one, Text) or not (entries := _shared_entries(one, other)):
        return False
    if None not in one.entries + other.entries:
        return len(entries) > 2 or entries[0][0] == entries[1][0]
    unchanged = one.letters + other.letters == "".join(each[1].words for each in entries).replace(" ", "")
    return unchanged and _from_the_same_entries(one, other)
