"""Reads an expression. Each choice in it, such as `any` or a look-up, gets a variable of its own."""

import re
from typing import NoReturn

from db.errors import did_you_mean
from db.text.letters import fold_words
from solvers.errors import QueryError
from solvers.language.edits import EDITS
from solvers.language.functions import LOOKED_UP_COLUMNS, Function
from solvers.language.members import FINDERS, is_length, names_a_set, new_member, require_shape
from solvers.language.scope import Scope
from solvers.language.syntax import Node, check_position, span_of
from solvers.language.values import Number, Phones, Relation, Text, Value, add, as_text, spelled, whole
from solvers.problem.constraints import MINUS, PLUS, Member
from solvers.problem.terms import (
    LONGEST_RUN,
    UNBOUNDED,
    Apply,
    Const,
    Operation,
    RowVariable,
    Run,
    Term,
    Variable,
    join,
)
from solvers.words import wordplay

PATTERN_PIECE = re.compile(r"[A-Z]\??|\?+|\*")
_LETTER = Operation("letter", wordplay.letter_at, sql="substr({0}, {1}, 1)", length=(1, 1), selects=True)
_WORD = Operation("word", wordplay.word_at, length=(1, UNBOUNDED), information=3.5, cost=1)
_WORD_BREAKS = Operation("spaced", wordplay.word_breaks_of, cost=2)
_POSITIONS = Operation("positions", wordplay.positions, yields=8)
_WORD_POSITIONS = Operation("word positions", lambda words: wordplay.positions(words.split()), yields=2)
_AMOUNTS = Operation("amounts", lambda most: range(1, most + 1), yields=25)


class Expressions:
    def __init__(self, scope: Scope, wildcards: bool = False, members_of: Scope | None = None) -> None:
        self.scope = scope
        self.members_of = members_of or scope
        self.wildcards = wildcards

    def value(self, node: Node) -> Value:
        if names_a_set(node, self.scope):
            return new_member(node, self.members_of)
        match node.kind:
            case "name":
                return self.scope.names.get(node.text) or self._unknown(node)
            case "number":
                return Number(Const(int(node.text)))
            case "literal":
                return _literal(node)
            case "pattern":
                return self._pattern(node)
            case "sum":
                return self._sum(node)
            case "attribute":
                return self._attribute(node)
            case "index":
                return self._index(*node.children)
            case "call":
                return self._call(node)
            case "any" | "range":
                raise QueryError(
                    "This stands only for a position, as in x[2..4] or drop(x, any).", node.place
                )
        raise QueryError("Expected a text or a number here, not a clause. Join clauses with ;.", node.place)

    def text(self, node: Node) -> Text:
        return spelled(self.value(node), node)

    def number(self, node: Node) -> Term:
        value = self.value(node)
        if not isinstance(value, Number):
            raise QueryError("Expected a number here. len(x) counts a text's letters.", node.place)
        return value.value

    def position(self, node: Node, text: Text) -> Term:
        if node.kind == "any" and not node.children:
            return self.scope.choose(Variable("position"), Apply(_POSITIONS, text.letters))
        return self.number(check_position(node))

    def _unknown(self, node: Node) -> NoReturn:
        library = self.scope.library
        if example := self._example(node.text):
            raise QueryError(f"{node.text} is a function. Write it as in {example}.", node.place)
        sets = [name for _, name in library.catalog.sets.values()]
        guess = did_you_mean(node.text, [*self.scope.names, *sets, *library.functions, *EDITS, *FINDERS])
        advice = guess or f' Declare it as in `{node.text}: word`, or quote a text: "{node.text}".'
        raise QueryError(f"There is no set, member or function called {node.text}.{advice}", node.place)

    def _example(self, name: str) -> str | None:
        known = self.scope.library.functions.get(name) or EDITS.get(name)
        return known.example if known else f'{name}("tool")' if name in FINDERS else None

    def _pattern(self, node: Node) -> Value:
        values = []
        for match in PATTERN_PIECE.finditer(node.text):
            written, place = match[0], (node.place[0] + match.start(), node.place[0] + match.end())
            if written[0].isalpha():
                values.append(self.scope.capital(written[0], place))
                continue
            if not self.wildcards:
                raise QueryError("A wildcard needs =, ~ or sounds to fix it, as in: x = animal + ?", place)
            length = (0, LONGEST_RUN) if written == "*" else (len(written), len(written))
            run = self.scope.written(Run(written, place, length))
            run.guessable = written != "*"
            values.append(Text(run, run, wildcard=run))
        return values[0] if len(values) == 1 else add([spelled(value, node) for value in values])

    def _sum(self, node: Node) -> Value:
        first = self.value(node.children[0])
        if isinstance(first, Number):
            total = first.value
            for child in node.children[1:]:
                minus = child.kind == "minus"
                total = Apply(
                    MINUS if minus else PLUS, total, self.number(child.children[0] if minus else child)
                )
            return Number(total)
        texts = [as_text(first, node.children[0])]
        for child in node.children[1:]:
            if child.kind == "minus":
                raise QueryError(
                    'Only numbers subtract. For "x less y", write x ~ y + A or use drop.', child.place
                )
            texts.append(as_text(self.value(child), child))
        return add(texts)

    def _attribute(self, node: Node) -> Text:
        owner, name = node.children
        if name.text not in ("first", "last"):
            raise QueryError("After a dot comes first, last or word(2).", name.place)
        text = self.text(owner)
        if isinstance(text.part, Member):
            letters = text.part.field(f"{name.text}_letters")
            return Text(letters, Apply(_WORD_BREAKS, text.words, letters))
        word = Apply(_WORD, text.words, Const(1 if name.text == "first" else -1))
        return Text(word, word)

    def _word(self, owner: Node, position: Node) -> Text:
        text = self.text(owner)
        if position.kind == "any" and not position.children:
            index: Term = self.scope.choose(Variable("position"), Apply(_WORD_POSITIONS, text.words))
        else:
            index = self.number(check_position(position))
        word = Apply(_WORD, text.words, index)
        return Text(word, word)

    def _index(self, owner: Node, where: Node) -> Text:
        text = self.text(owner)
        if where.kind == "range":
            return text.edited(Apply(_slice(span_of(where)), text.letters))
        letter = _LETTER._replace(start=where.kind == "number" and int(where.text) == 1)
        return text.edited(Apply(letter, text.letters, self.position(where, text)))

    def _call(self, node: Node) -> Value:
        callee, *arguments = node.children
        if callee.kind == "attribute" and callee.children[1].text == "word" and len(arguments) == 1:
            return self._word(callee.children[0], arguments[0])
        if callee.kind == "name" and callee.text not in self.scope.names:
            if function := self.scope.library.functions.get(callee.text):
                _check_count(
                    node, function.example, len(function.takes) - function.optional, len(function.takes)
                )
                return self._apply(function, node)
            if edit := EDITS.get(callee.text):
                _check_count(node, edit.example, edit.fewest, edit.most)
                return edit.read(self, *arguments)
        text = self.text(callee)
        if text.part is None or not all(map(is_length, arguments)):
            raise QueryError(
                "A member takes only lengths, as in actor(8), actor(6..9) or actor(5,*).", node.place
            )
        require_shape(text, node, self.scope)
        return text

    def _apply(self, function: Function, call: Node) -> Value:
        first, *others = call.children[1:]
        text = as_text(self.value(first), first) if function.takes[0] == "sound" else self.text(first)
        terms = [
            join(self.scope.sounds_of(text))
            if function.takes[0] == "sound"
            else getattr(text, function.takes[0])
        ]
        for takes, node in zip(function.takes[1:], others, strict=False):
            if takes == "position":
                terms.append(self.position(node, text))
            elif takes == "amount" and node.kind == "any":
                terms.append(self.scope.choose(Variable("amount"), Apply(_AMOUNTS, Const(25))))
            else:
                terms.append(self.number(node) if takes == "amount" else self.text(node).letters)
        if (
            function.operation.name == "map"
            and len({len(each.value) for each in terms[1:] if isinstance(each, Const)}) > 1
        ):
            raise QueryError("`map` needs as many new letters as old ones.", call.place)
        result: Term = Apply(function.operation, *terms)
        if (
            text.part
            and function.column
            and (isinstance(text.part, Member) or function.column in text.part.fields)
        ):
            result = text.part.field(function.column)
        match function.gives:
            case "number":
                return Number(result, text)
            case "phones":
                return Phones(result)
            case "sound":
                return Text(text.letters, text.words, before=text, sounds=(result,))
            case "word":
                self.scope.relations.append(Relation((text,)))
                return self._looked_up(Apply(function.operation, *terms), call)
        return text.edited(result)

    def _looked_up(self, options: Apply, call: Node) -> Text:
        name = options.operation.name
        part = RowVariable(str(options), (call.place[1], call.place[1]), group=name)
        for column in LOOKED_UP_COLUMNS:
            part.field(column)
        self.scope.choose(part, options)
        return whole(part)


def _literal(node: Node) -> Text:
    words = fold_words(node.text)
    if len(words) > LONGEST_RUN:
        raise QueryError(f"A text may have at most {LONGEST_RUN} letters.", node.place)
    return Text(Const(words.replace(" ", "")), Const(words))


def _slice(span: wordplay.Span) -> Operation:
    first, last = span[0] or 1, span[1] or -1
    name = f"letters {span[0] or ''}..{span[1] or ''} of"
    start, stop = first - (first > 0), (last + 1 or None) if last < 0 else last
    shortest = max((abs(end) for end in span if end), default=0)
    cut = Operation(
        name,
        lambda letters: letters[start:stop] if len(letters) >= shortest else None,
        selects=True,
        start=first == 1,
        cost=0.2,
    )
    if (first > 0) == (last > 0):
        count = max(0, last - first + 1)
        sql = f"substr({{0}}, {first}, {count})"
        return cut._replace(sql=sql, length=(count, count), growth=(-UNBOUNDED, 0))
    # Ends that cross give the empty text, so the length may fall by less than the two offsets.
    return cut._replace(growth=(last + 2 - first if first > 0 else -UNBOUNDED, 0))


def _check_count(call: Node, example: str, fewest: int, most: int) -> None:
    if not fewest <= len(call.children) - 1 <= most:
        raise QueryError(f"Wrong number of arguments. Write it as in {example}.", call.place)
