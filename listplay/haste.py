"""Savings for commands that search, print and end. They touch the whole process, so the API takes none."""

import gc


def keep_to_the_end(value: object) -> None:
    """Spare the process from freeing millions of objects one by one, which the system does at a stroke."""
    cycle = [value]
    cycle.append(cycle)
    gc.freeze()
