"""Makes many records of a frozen dataclass, whose own __init__ takes a slow way round for every field."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

from solvers.problem.code import Code

Record = TypeVar("Record")


def constructor(kind: type[Record]) -> Callable[..., Record]:
    """Takes all the fields in order. It fills an unfrozen twin with the same slots, and changes its class."""
    dataclass: Any = kind
    names = [field.name for field in fields(dataclass)]
    code = Code()
    record = code.let(code.call(type(kind.__name__, (), {"__slots__": names})))
    for name in names:
        code.add(f"{record}.{name} = {code.parameter(name)}")
    code.add(f"{record}.__class__ = {code.constant(kind)}")
    code.add(f"return {record}")
    return code.function()
