"""Reads a clause into constraints."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, product

from db.lexicon.lazy_tables import MOST_REMEMBERED
from db.lexicon.speech import phonetics
from solvers.errors import QueryError
from solvers.language.alphabets import BY_EAR
from solvers.language.expressions import Expressions
from solvers.language.members import new_member
from solvers.language.patterns import matcher
from solvers.language.scope import Scope
from solvers.language.syntax import Node
from solvers.language.values import Number, Relation, Text, Value, as_number, as_text, editable
from solvers.problem.constraints import COMPARISONS, DIFFERS, Anagram, Exists, Holds, SameNumber, SameText
from solvers.problem.identity import CHANGES_SOMETHING, DIFFERENT_SIDES
from solvers.problem.sounds import SOUND_KEY
from solvers.problem.terms import Apply, Const, Operation, RowVariable, Run, Term, join

MOST_ALTERNATIVES = 64
FIXING = frozenset({"=", "~", "sounds"})
ORDERS_TO_DIFFER = 3  # Each neighbour under ~ rules out one order of a wildcard's letters.

_rhyme_key = lru_cache(MOST_REMEMBERED)(phonetics.rhyme_key)  # Names repeat their words.
_RHYME_KEY = Operation("rhyme key", _rhyme_key, information=2.5, cost=1.5)
_SYLLABLES_RHYME_KEY = _RHYME_KEY._replace(  # Said alone, even a weak syllable has a stress.
    compute=lambda sound: _rhyme_key(sound) or _rhyme_key(phonetics.without_stress(sound))
)
_ARPABET = Operation("ARPAbet", phonetics.phones)
_ALIKE = Operation("alike", phonetics.alike, cost=2)
_ANY_PHONES = Operation("any phones", lambda run: phonetics.ANY_PHONE * len(run))
_EXISTS = Operation("exists", lambda _value: True)


class Clauses:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._heard: dict[Node, list[Term]] = {}

    def read(self, node: Node) -> None:
        match node.kind:
            case "negate":
                self._test(node.children[0], wanted=False)
            case "either":
                self._test(node, wanted=True)
            case "chain":
                self._chain(node)
            case "within":
                [text] = Expressions(self.scope).texts(node.children[0])
                entry = new_member(node.children[1], self.scope, shown=False)
                text, entry = self.scope.in_one_alphabet([text, entry])
                self.scope.require_entry(text, entry)
                self.scope.relations.append(Relation((text, entry), ("=",), is_membership=True))
            case "matches":
                self._matches(*node.children)
            case "like":
                raise QueryError("`like` only ranks answers, so it cannot stand under `not`.", node.place)
            case _:
                [text] = Expressions(self.scope).texts(node)
                self.require_value(text.letters)
                self.scope.relations.append(Relation((text,)))

    def require_value(self, term: Term) -> None:
        """There is no letter past a text's end, for one."""
        self.scope.require(Holds(Apply(_EXISTS, term)))

    def _test(self, node: Node, wanted: bool) -> None:
        inner = [Scope(self.scope.library, self.scope) for _ in alternatives([node])]
        for scope, clauses in zip(inner, alternatives([node]), strict=True):
            declare_capitals(clauses, scope)
            for clause in clauses:
                Clauses(scope).read(clause)
        self._require_solvable(inner, wanted)

    def _require_solvable(self, scopes: Sequence[Scope], wanted: bool) -> None:
        problems = [scope.close() for scope in scopes]
        self.scope.require(Exists(problems, wanted, frozenset().union(*(scope.needs() for scope in scopes))))

    def _matches(self, operand: Node, pattern: Node) -> None:
        [text] = Expressions(self.scope).texts(operand)
        searched = Apply(_ARPABET, text.letters) if text.is_phones else text.letters
        self.scope.require(Holds(Apply(matcher(pattern, self.scope.library.deadline), searched)))
        self.scope.relations.append(Relation((text,), ("matches",)))

    def _chain(self, node: Node) -> None:
        nodes, symbols = node.children[::2], tuple(relator.text for relator in node.children[1::2])
        if symbols == ("!=",):
            left, relator, right = node.children
            self._test(node._replace(children=(left, relator._replace(text="="), right)), wanted=False)
            return
        beside = [set(symbols[max(0, index - 1) : index + 1]) for index in range(len(nodes))]
        operands = [self._operand(*each, nodes) for each in zip(nodes, beside, strict=True)]
        if any(map(_asks_for_phones, operands, beside)):
            texts = [as_text(value, each) for value, each in zip(operands, nodes, strict=True)]
            if set(symbols) == {"sounds"}:
                self._phone_for_phone(texts)
                return
            _check_relators_of_phones(node.children[1::2])
            operands = list(map(self.scope.phones_of, texts))
        sides = list(zip(operands, nodes, strict=True))
        pairs = list(pairwise(sides))
        if set(symbols) == {"="} and (known := next(filter(_is_constant, sides), None)):
            # Each side can then be narrowed on its own. Neighbours must still not be the same entries.
            pairs = [(side, known) for side in sides if side is not known]
            for left_value, right_value in pairwise(operands):
                self._hide_same_entries("=", left_value, right_value)
        for symbol, (left_side, right_side) in zip(symbols, pairs, strict=True):
            self._relate(symbol, left_side, right_side)
        self.scope.relations.append(Relation(tuple(operands), symbols))

    def _operand(self, node: Node, symbols: set[str], chain: Sequence[Node]) -> Value:
        earlier = len(self.scope.runs)
        expressions = Expressions(self.scope, wildcards=not symbols.isdisjoint(FIXING))
        names = {each.text for each in chain if each.kind == "name" and each.text in self.scope.names}
        if node.kind == "call" and any(
            each.kind == "name" and each.text in names for each in node.children[1:2]
        ):
            expressions.may_change_nothing = node  # As in w = swap(w, 1, 2).
        value = expressions.value(node)
        if not isinstance(value, Text):
            for run in self.scope.runs[earlier:]:
                run.guessable = False  # A number fixes no letter.
            return value
        for run in filter(None, (piece.wildcard for piece in value.summands)):
            by_ear = not symbols.isdisjoint(BY_EAR)
            if by_ear and run.arrangements:
                raise QueryError("For sounds, `many` needs a count, as in many(letter_name, 3).", run.place)
            if by_ear and symbols != {"sounds"}:
                raise QueryError("A wildcard for sounds stands under `sounds` alone.", run.place)
            run.orders = ORDERS_TO_DIFFER if symbols == {"~"} else None
            if all(piece.wildcard for piece in value.summands):
                run.guessable = False
        return value

    def _relate(self, symbol: str, left_side: tuple[Value, Node], right_side: tuple[Value, Node]) -> None:
        (left, left_node), (right, right_node) = left_side, right_side
        if Number in (type(left), type(right)):
            left, right = as_number(left), as_number(right)
        if symbol == "!=":
            inner = Scope(self.scope.library, self.scope)
            Clauses(inner)._relate("=", left_side, right_side)
            self._require_solvable([inner], wanted=False)
        elif symbol in BY_EAR:
            self._by_ear(symbol, left_side, right_side)
        elif symbol != "~" and isinstance(left, Number) and isinstance(right, Number):
            self._compare(symbol, left.value, right.value, SameNumber)
        elif symbol != "~" and Number in (type(left), type(right)):
            raise QueryError(
                "This compares a number with a text. len(x) counts letters, and a text stands in quotes.",
                (left_node.place[0], right_node.place[1]),
            )
        else:
            one, other = editable(left, left_node).letters, editable(right, right_node).letters
            if symbol == "~":
                self.scope.require(Anagram(one, other), Holds(Apply(DIFFERS, one, other)))
            else:
                self._compare(symbol, one, other, SameText)
        if symbol in ("=", "~"):
            self._hide_same_entries(symbol, left, right)

    def _compare(self, symbol: str, left: Term, right: Term, same: type[SameText | SameNumber]) -> None:
        self.scope.require(
            same(left, right) if symbol == "=" else Holds(Apply(COMPARISONS[symbol], left, right))
        )

    def _by_ear(self, symbol: str, *sides: tuple[Value, Node]) -> None:
        texts = [as_text(value, node) for value, node in sides]
        for text, (_, node) in zip(texts, sides, strict=True):
            if node not in self._heard:  # The middle of a chain is pronounced once.
                self._heard[node] = [
                    sound
                    for piece in text.summands
                    for sound in ([piece.wildcard] if piece.wildcard else self.scope.sounds_of(piece))
                ]
        heard = [self._heard[node] for _, node in sides]
        if symbol == "rhymes":
            endings = (
                Apply(_SYLLABLES_RHYME_KEY if text.summands[-1].said_as else _RHYME_KEY, join(side))
                for text, side in zip(texts, heard, strict=True)
            )
            self.scope.require(SameText(*endings))
        else:
            keys = (
                join(each if isinstance(each, Run) else Apply(SOUND_KEY, each) for each in side)
                for side in heard
            )
            sounds = (
                join(Apply(_ANY_PHONES, each) if isinstance(each, Run) else each for each in side)
                for side in heard
            )
            self.scope.require(SameText(*keys), Holds(Apply(_ALIKE, *sounds)))
        spellings = (join(piece.letters for piece in text.summands if not piece.wildcard) for text in texts)
        self.scope.require(Holds(Apply(DIFFERS, *spellings)))

    def _phone_for_phone(self, texts: Sequence[Text]) -> None:
        """Without stress there are no weak vowels to excuse, so `sounds` is a plain equation."""
        for left, right in pairwise(map(self.scope.phones_of, texts)):
            self.scope.require(SameText(left.letters, right.letters))
            if (parts := self._parts_of(left, right)) and len(set(parts)) == len(parts):
                self.scope.require(Holds(Apply(DIFFERENT_SIDES, *parts)))
        self.scope.relations.append(Relation(tuple(texts), ("sounds",) * (len(texts) - 1)))

    def _parts_of(self, left: Text, right: Text) -> list[RowVariable]:
        """The entries that two sides are made from, if they could be just the same ones."""
        pieces = (*left.summands, *right.summands)
        parts = [part for piece in pieces if (part := (piece.before or piece).part)]
        is_even = len(left.summands) == len(right.summands) and len(parts) == len(pieces)
        return parts if is_even and not self.scope.outer else []

    def _hide_same_entries(self, symbol: str, left: Value, right: Value) -> None:
        if not isinstance(left, Text) or not isinstance(right, Text) or left.is_phones:
            return
        if not (parts := self._parts_of(left, right)):
            return
        if any(piece.before for piece in (*left.summands, *right.summands)):
            # Exchanging the Ps of "apple" is no wordplay, but `w = reverse(w)` asks for just that.
            if len(set(parts)) == len(parts):
                self.scope.require(Holds(Apply(CHANGES_SOMETHING, left.letters, right.letters, *parts)))
        # That Georgia is both a country and a state is an answer. That an animal is itself is not.
        # Two anagrams differ already.
        elif len(parts) > 2 or (symbol == "=" and parts[0].group == parts[1].group):
            self.scope.require(Holds(Apply(DIFFERENT_SIDES, *parts)))


def _asks_for_phones(value: Value, symbols: set[str]) -> bool:
    """It is phones, or has a ? that stands for one."""
    return isinstance(value, Text) and any(
        piece.is_phones or ("sounds" in symbols and piece.wildcard and piece.wildcard.label.startswith("?"))
        for piece in value.summands
    )


def _check_relators_of_phones(relators: Sequence[Node]) -> None:
    for relator in relators:
        if relator.text == "rhymes":
            raise QueryError(
                "A rhyme turns on stress, and phones have none. Give it spelled texts.", relator.place
            )
        if relator.text == "sounds":
            raise QueryError(
                "With phones, `sounds` cannot share a chain. Give it a clause of its own.", relator.place
            )
        if relator.text not in ("=", "!=", "~"):
            raise QueryError("Phones have no alphabetical order. len(x) counts them.", relator.place)


def _is_constant(side: tuple[Value, Node]) -> bool:
    value = side[0]
    return isinstance(value.letters if isinstance(value, Text) else getattr(value, "value", None), Const)


def alternatives(clauses: Sequence[Node], keep_whole: Iterable[Node] = ()) -> list[list[Node]]:
    """The ways to satisfy the clauses, each a list of clauses without `or` or `and`."""
    whole = list(keep_whole)

    def ways(node: Node) -> list[list[Node]]:
        if node.kind == "both":
            return alternatives(node.children, whole)
        if node.kind == "either" and node not in whole:
            return [way for child in node.children for way in ways(child)]
        return [[node]]

    found = list(islice(product(*map(ways, clauses)), MOST_ALTERNATIVES + 1))
    if len(found) > MOST_ALTERNATIVES:
        raise QueryError(
            f"The clauses under `or` may combine in at most {MOST_ALTERNATIVES} ways. A set such as {{a, b}} "
            "holds any number of choices.",
            (clauses[0].place[0], clauses[-1].place[1]),
        )
    return [[clause for way in combination for clause in way] for combination in found]


def capitals(node: Node) -> Iterator[tuple[str, Node]]:
    """The capitals that the clause binds: those under `not` and != are left out."""
    if node.kind == "pattern":
        yield from ((letter, node) for letter in node.text if letter.isalpha())
    elif node.kind != "negate" and [child.text for child in node.children[1::2]] != ["!="]:
        for child in node.children:
            yield from capitals(child)


def declare_capitals(clauses: Iterable[Node], scope: Scope) -> None:
    """Do so before any clause is read, so that a `not` shares them wherever it stands."""
    for clause in clauses:
        for letter, node in capitals(clause):
            start = node.place[0] + node.text.index(letter)
            scope.capital(letter, (start, start + 1))
