"""When two rows count as one entry."""

from db.text.letters import fold
from solvers.problem.terms import ALIAS_OF, ARTICLE, ID, WORDS, Operation, Row


def same_spelling(one: Row, other: Row) -> bool:
    """The word "gum" and the article "Gum" are one entry to a puzzler."""
    return one[WORDS] == other[WORDS] and may_be_one(one, other)


def may_be_one(one: Row, other: Row) -> bool:
    """Of rows with one usual spelling: namesakes are two entries only if each has its own article."""
    article, other_article = one[ARTICLE], other[ARTICLE]
    # Without the wiki's redirects, "Noël Coward" and "Noel Coward" both pass for articles.
    return (
        not article or not other_article or article == other_article or fold(article) == fold(other_article)
    )


def _different_entries(one: Row, other: Row) -> bool:
    """Mark Twain and Samuel Clemens are one entry too."""
    usual = one[ALIAS_OF] or one[ID]
    return (usual is None or usual != (other[ALIAS_OF] or other[ID])) and not same_spelling(one, other)


def _different_sides(*rows: Row) -> bool:
    if len(rows) == 2:
        return not same_spelling(*rows)
    unmatched = list(rows[len(rows) // 2 :])
    for row in rows[: len(rows) // 2]:
        match = next((other for other in unmatched if same_spelling(row, other)), None)
        if match is None:
            return True
        unmatched.remove(match)
    return False


def _changes_something(left: str, right: str, *rows: Row) -> bool:
    return left + right != "".join([row[WORDS] for row in rows]).replace(" ", "") or _different_sides(*rows)


CHANGES_SOMETHING = Operation("changes something", _changes_something, cost=1)
DIFFERENT_ENTRIES = Operation("different entries", _different_entries)
DIFFERENT_SIDES = Operation("different sides", _different_sides, cost=1)
