"""A seeded sample of well-known names with all that is believed of them, for someone to mark.

python -m tests.benchmarks.audit DATABASE SEED
"""

import random
import sqlite3
import sys
from contextlib import closing

WELL_KNOWN = 70
# How many names to draw from each group of sets.
STRATA = {
    "person": 100,
    "place": 30,
    "film book song tv_show musical play opera band magazine newspaper character": 30,
    "brand company car team university": 20,
    "animal plant food drink body_part occupation tool vehicle clothing sport instrument deity": 20,
}


def sample(connection, seed):
    chance, chosen = random.Random(seed), []
    for sets, count in STRATA.items():
        rows = connection.execute(
            f"""SELECT DISTINCT name_id, names.name, description FROM members JOIN names USING (name_id)
                WHERE set_name IN ({", ".join(map(repr, sets.split()))}) AND fame >= ? ORDER BY 2, 3""",
            [WELL_KNOWN],
        )
        chosen += chance.sample([row for row in rows if row not in chosen], count)
    return chosen


def main(database, seed):
    with closing(sqlite3.connect(database)) as connection:
        for name_id, name, description in sample(connection, seed):
            claims = connection.execute(
                """SELECT 'in', set_name FROM members WHERE name_id = ?1 AND set_name != 'anything'
                   UNION SELECT key, value FROM facts WHERE name_id = ?1""",
                [name_id],
            )
            print(f"{name} [{description}]:", "; ".join(f"{key} {value}" for key, value in claims))


if __name__ == "__main__":
    main(*sys.argv[1:])
