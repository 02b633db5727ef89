"""Writes terms and plans as Python functions, which spares the calls of a chain of closures.

Only names that are made up here, and numbers, enter the source. A query's own texts are passed in as values.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import Any, Protocol

MOST_LOOPS = 16  # In one function. Python refuses more than 20.


class Computable(Protocol):
    def write(self, code: "Code") -> str:
        """Add the lines that work it out, and return the name that then holds it."""


class Code:
    """One function. Its loops only ever nest deeper, so a name serves from where it is set to the end."""

    def __init__(self) -> None:
        self.parameters: dict[Any, str] = {}
        self.loops = 0
        self._lines: list[str] = []
        self._constants: dict[str, object] = {}
        self._names: dict[Computable, str] = {}
        self._put_off: dict[Computable, str] = {}
        self._serials = count()

    def new_name(self) -> str:
        return f"v{next(self._serials)}"

    def constant(self, value: object) -> str:
        self._constants[name := self.new_name()] = value
        return name

    def parameter(self, key: object) -> str:
        return self.parameters.setdefault(key, self.new_name())

    def of(self, term: Computable) -> str:
        """The name of its value, which is worked out once. If it has none, the lines below are skipped."""
        if term not in self._names:
            self._names[term] = self.let(self._put_off[term]) if term in self._put_off else term.write(self)
        return self._names[term]

    def define(self, variable: Computable, expression: str) -> None:
        """The expression is evaluated where the variable is first used."""
        self._put_off[variable] = expression

    def call(self, function: Callable[..., object], *arguments: Computable) -> str:
        return f"{self.constant(function)}({', '.join(map(self.of, arguments))})"

    def joined(self, terms: Iterable[Computable], between: str = "") -> str:
        return "f'" + between.join(f"{{{self.of(term)}}}" for term in terms) + "'"

    def add(self, line: str) -> None:
        self._lines.append("  " * self.loops + line)

    def let(self, expression: str) -> str:
        if expression.isidentifier():
            return expression
        self.add(f"{(name := self.new_name())} = {expression}")
        return name

    def let_if_any(self, expression: str) -> str:
        self.require(f"{(name := self.let(expression))} is not None")
        return name

    def require(self, condition: str) -> None:
        self.add(f"if not ({condition}): {'continue' if self.loops else 'return'}")

    def loop(self, values: str, width: int = 1) -> list[str]:
        """Open a loop, and return the names of its item's parts."""
        names = [self.new_name() for _ in range(width)]
        self.add(f"for {', '.join(names)} in {values}:")
        self.loops += 1
        return names

    def function(self) -> Callable[..., Any]:
        lines = [
            f"def maker({', '.join(self._constants)}):",
            f"  def function({', '.join(self.parameters.values())}):",
            *(f"    {line}" for line in self._lines),
            "  return function",
        ]
        return _maker("\n".join(lines))(*self._constants.values())


@lru_cache(maxsize=1000)  # The passes of a search differ mostly in their constants.
def _maker(source: str) -> Callable[..., Callable[..., Any]]:
    made: dict[str, Any] = {}
    exec(compile(source, "<plan>", "exec"), {}, made)
    maker: Callable[..., Callable[..., Any]] = made["maker"]
    return maker
