"""Savings for commands that search, print and end. They touch the whole process, so the API takes none."""

import gc
import sys


def prepare_to_search() -> None:
    gc.disable()  # A search makes millions of rows and next to no cycles, and then the process ends.
    sys.setswitchinterval(2e-5)  # SQLite needs the interpreter often, and would wait 5 ms for it each time.


def keep_to_the_end(value: object) -> None:
    """Spare the process from freeing millions of objects one by one, which the system does at a stroke."""
    cycle = [value]
    cycle.append(cycle)
    gc.freeze()
