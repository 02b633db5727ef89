"""Reads an expression. Each choice in it, such as `any` or a look-up, gets a variable of its own."""

import re
from collections.abc import Callable
from typing import NoReturn

from db.text.letters import fold_words
from db.wording import did_you_mean
from solvers.errors import QueryError
from solvers.language.alphabets import OF_EITHER_ALPHABET
from solvers.language.attributes import WITH_AN_ARGUMENT, attribute, attribute_with
from solvers.language.edits import EDITS
from solvers.language.functions import LOOKED_UP_COLUMNS, Function, Takes
from solvers.language.members import FINDERS, names_a_set, new_member, require_shape
from solvers.language.mistakes import nearest_name
from solvers.language.positions import pick, position, span
from solvers.language.scope import Scope
from solvers.language.syntax import Node, is_length
from solvers.language.values import (
    Derivation,
    Number,
    Relation,
    Text,
    Value,
    add,
    as_number,
    as_text,
    editable,
    not_phones,
    spelled,
)
from solvers.problem.constraints import MINUS, PLUS, Member
from solvers.problem.sounds import STRESSLESS
from solvers.problem.terms import (
    LONGEST_RUN,
    Apply,
    Const,
    Operation,
    RowVariable,
    Run,
    Term,
    Variable,
    join,
    pieces_of,
)

PATTERN_PIECE = re.compile(r"[A-Z]\??|\?+|\*")
_OTHERWISE_WRITTEN = {
    name: f" Write it as in {example}."
    for names, example in (
        (("anagram", "anagrams", "rearrange"), '"listen" ~ word'),
        (("rhyme", "rhymes"), '"pony" rhymes word'),
        (("homophone", "sounds"), '"night" sounds word'),
        (("first", "last", "surname"), "person.first or person.last"),
        (("syllable",), "x.syllable(1)"),
        (("middle",), "x[middle] or x[middle 3]"),
    )
    for name in names
}
_AMOUNTS = Operation("amounts", lambda most: range(1, most + 1), yields=25)


class Expressions:
    def __init__(self, scope: Scope, wildcards: bool = False, members_of: Scope | None = None) -> None:
        self.scope = scope
        self.members_of = members_of or scope
        self.wildcards = wildcards
        self.may_change_nothing: Node | None = None  # A swap or a move that the query asks just that of.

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
                return attribute(self, *node.children)
            case "index":
                return pick(self, *node.children)
            case "call":
                return self._call(node)
            case "any" | "range" | "middle":
                raise QueryError(
                    "This stands only for a position, as in x[2..4] or drop(x, any).", node.place
                )
        raise QueryError("Expected a text or a number here, not a clause. Join clauses with ;.", node.place)

    def text(self, node: Node) -> Text:
        return spelled(self.value(node), node)

    def texts(self, *nodes: Node) -> list[Text]:
        """In one alphabet: phones if any of them is, and otherwise letters."""
        texts = self.scope.in_one_alphabet([as_text(self.value(node), node) for node in nodes])
        return [editable(text, node) for text, node in zip(texts, nodes, strict=True)]

    def number(self, node: Node) -> Term:
        value = as_number(self.value(node))
        if not isinstance(value, Number):
            raise QueryError("Expected a number here. len(x) counts a text's letters.", node.place)
        return value.value

    def _unknown(self, node: Node) -> NoReturn:
        library = self.scope.library
        if example := self._example(node.text):
            raise QueryError(f"{node.text} is a function. Write it as in {example}.", node.place)
        sets = [name for _, name in library.catalog.sets.values()]
        if len(node.text) == 1:  # The manual's x, which is no slip for a set's name.
            advice = f"Declare it first, as in `{node.text}: word; …`."
            raise QueryError(f"There is no member called {node.text}. {advice}", node.place)
        guess = nearest_name(node.text, [*self.scope.names, *sets], library.catalog.connection)
        raise QueryError(
            f'There is no set or member called {node.text}.{guess} A text stands in quotes: "{node.text}".'
            + f" A member is declared as in `{node.text}: word`." * (not guess),
            node.place,
        )

    def _unknown_function(self, name: Node) -> NoReturn:
        guess = did_you_mean(name.text, [*self.scope.library.functions, *EDITS, *FINDERS])
        advice = _OTHERWISE_WRITTEN.get(name.text.lower(), guess)
        raise QueryError(f"There is no function called {name.text}.{advice}", name.place)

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
        if len(values) == 1:
            return values[0]
        return add(self.scope.in_one_alphabet([as_text(value, node) for value in values]))

    def _sum(self, node: Node) -> Value:
        first = self.value(node.children[0])
        if node.children[1].kind in ("minus", "number"):
            first = as_number(first)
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
                raise QueryError('Only numbers subtract. For "x less y", write minus(x, y).', child.place)
            texts.append(as_text(self.value(child), child))
        return add(self.scope.in_one_alphabet(texts))

    def _call(self, node: Node) -> Value:
        callee, *arguments = node.children
        if callee.kind == "attribute" and callee.children[1].text in WITH_AN_ARGUMENT and len(arguments) == 1:
            return attribute_with(self, callee.children[0], callee.children[1], arguments[0])
        if callee.kind == "name" and callee.text not in self.scope.names:
            if function := self.scope.library.functions.get(callee.text):
                _check_count(
                    node, function.example, len(function.takes) - function.optional, len(function.takes)
                )
                return self._apply(function, node)
            if edit := EDITS.get(callee.text):
                _check_count(node, edit.example, edit.fewest, edit.most)
                return edit.read(self, *arguments)
            is_known = self._example(callee.text) or names_a_set(callee, self.scope)
            if not is_known and not all(map(is_length, arguments)):
                self._unknown_function(callee)
        text = self.text(callee)
        if text.part is None or not all(map(is_length, arguments)):
            raise QueryError(
                "A member takes only lengths, as in actor(8), actor(6..9) or actor(5,*).", node.place
            )
        require_shape(text, node, self.scope)
        return text

    def _apply(self, function: Function, call: Node) -> Value:
        text, *other_texts = self._texts_for(function, call)
        if function.operation is STRESSLESS:
            return self.scope.phones_of(text)
        if other_texts:
            terms = [each.letters for each in (text, *other_texts)]
        else:
            terms = [self._term(*each, text) for each in zip(function.takes, call.children[1:], strict=False)]
        if (
            function.operation.name == "map"
            and len({len(each.value) for each in terms[1:] if isinstance(each, Const)}) > 1
        ):
            raise QueryError("`map` needs as many new letters as old ones.", call.place)
        operation = function.operation
        if text.is_phones and function.on_phones:
            operation = operation._replace(compute=function.on_phones)
        if operation.name in ("swap", "move") and call is not self.may_change_nothing:
            operation = _changing_something(operation)
        # Any other argument is repeated for each piece, and nested calls would multiply it without end.
        by_piece = function.letterwise and all(isinstance(each, Const) for each in terms[1:])
        pieces = pieces_of(terms[0]) if by_piece else terms[:1]
        result = join([Apply(operation, piece, *terms[1:]) for piece in pieces])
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
                return Text(result, result, made=Derivation(operation.name, text), is_phones=True)
            case "sound":
                return Text(text.letters, text.words, before=text, sounds=(result,), shown_as=text)
            case "word":
                return self._looked_up(text, Apply(operation, *terms), call)
        return text.edited(
            operation.name, result, function.tracer, terms[0], result, *terms[1:], others=other_texts
        )

    def _texts_for(self, function: Function, call: Node) -> list[Text]:
        name, (first, *others) = function.operation.name, call.children[1:]
        if function.takes[0] == "sound":
            text = as_text(self.value(first), first)
            return [not_phones(text, first) if function.gives == "sound" else text]
        if name in OF_EITHER_ALPHABET or name == "len":
            return self.texts(first, *(others if function.takes[-1] == "letters" else ()))
        return [self.text(first)]

    def _term(self, takes: Takes, node: Node, text: Text) -> Term:
        """One argument of a function of this text."""
        match takes:
            case "sound":
                return join(self.scope.sounds_of(text))
            case "spoken":
                return self.scope.way_to_say(text)
            case "position":
                return position(self, node, text.letters)
            case "span":
                return span(self, node, text.letters)
            case "amount" if node.kind == "any":
                return self.scope.choose(Variable("amount"), Apply(_AMOUNTS, Const(25)))
            case "amount":
                return self.number(node)
        return text.words if takes == "words" else text.letters

    def _looked_up(self, text: Text, options: Apply, call: Node) -> Text:
        name = options.operation.name
        part = RowVariable(str(options), (call.place[1], call.place[1]), group=name)
        for column in LOOKED_UP_COLUMNS:
            part.field(column)
        self.scope.choose(part, options)
        found = Text(part.field("letters"), part.field("words"), part, made=Derivation(name, text))
        self.scope.relations.append(Relation((found,)))
        return found


def _literal(node: Node) -> Text:
    words = fold_words(node.text)
    if len(words) > LONGEST_RUN:
        raise QueryError(f"A text may have at most {LONGEST_RUN} letters.", node.place)
    return Text(Const(words.replace(" ", "")), Const(words))


def _changing_something(operation: Operation) -> Operation:
    """Exchanging the Ps of "apple" is no wordplay, so it has no value."""

    def strict(edit: Callable[..., str | None]) -> Callable[[str, int, int], str | None]:
        return lambda letters, one, other: (
            None if (result := edit(letters, one, other)) == letters else result
        )

    return operation._replace(
        compute=strict(operation.compute), inverse=operation.inverse and strict(operation.inverse)
    )


def _check_count(call: Node, example: str, fewest: int, most: int) -> None:
    if not fewest <= len(call.children) - 1 <= most:
        raise QueryError(f"Wrong number of arguments. Write it as in {example}.", call.place)
