"""Finding the rest of each group, since a search with a limit skips light answers even in a good group."""

from collections import defaultdict
from collections.abc import Sequence

from db.text.letters import fold
from solvers.answers.found import Found
from solvers.problem.constraints import Member
from solvers.search.pushdown import INDEXED_COLUMNS, Condition

ROWS_FOR_A_VALUE = (
    1e-5  # As a share of all names: about ten people have any surname that is worth asking for.
)


def group_conditions(leaders: Sequence[Found]) -> dict[Member, Condition]:
    """What an answer's members must be, to have the working of one of these, all of one alternative.

    A column that every working spells out is one that the working shows.
    """
    workings = [fold(str(found.group)) for found in leaders]
    shown: dict[Member, str] = {}
    values = defaultdict[tuple[str, str], set[str]](set)  # By set, as its members may be exchanged.
    for member in leaders[0].alternative.problem.members:
        for column in INDEXED_COLUMNS:
            if member.shown and member not in shown and column in member.fields:
                own = [found.env[member][member.fields[column].index] for found in leaders]
                if all(value and value in working for value, working in zip(own, workings, strict=True)):
                    shown[member] = column
                    values[member.group, column].update(own)
    return {member: _among(column, values[member.group, column]) for member, column in shown.items()}


def _among(column: str, values: set[str]) -> Condition:
    listed = ", ".join(f"'{value}'" for value in sorted(values))  # Folded, so letters and digits.
    return Condition(f"{column} IN ({listed})", min(1.0, len(values) * ROWS_FOR_A_VALUE), access="{shelves}")
