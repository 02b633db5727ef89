"""Savings for commands that search, print and end. They touch the whole process, so the API takes none."""

import gc
import sys
from importlib import import_module


def import_lark_alone() -> None:
    """It imports `regex` if it can, for an option that we do not use. That is a tenth of a quick query."""
    if "regex" not in sys.modules:
        sys.modules["regex"] = None  # type: ignore[assignment]
        try:
            import_module("lark")
        finally:
            del sys.modules["regex"]


def keep_to_the_end(value: object) -> None:
    """Spare the process from freeing millions of objects one by one, which the system does at a stroke."""
    cycle = [value]
    cycle.append(cycle)
    gc.freeze()
