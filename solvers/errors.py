"""A query that cannot be run."""

from db.errors import UsageError

Place = tuple[int, int]  # Offsets in the query: the first character, and the one after the last.
WIDEST_EXCERPT = 100


class QueryError(UsageError):
    """Says what is wrong in `reason`, and where in `start` and `end`."""

    def __init__(self, reason: str, place: Place = (0, 0)) -> None:
        super().__init__(reason)
        self.reason = reason
        self.start, self.end = place
        self.query = ""

    def __str__(self) -> str:
        if not self.query.strip():
            return self.reason
        line_start = self.query.rfind("\n", 0, self.start) + 1
        left = max(line_start, self.start - WIDEST_EXCERPT // 2)
        line = self.query[left:].partition("\n")[0][:WIDEST_EXCERPT]
        shown = "".join(character if character.isprintable() else " " for character in line)
        marker = "^" * max(1, min(self.end - left, len(line)) - (self.start - left))
        return f"{self.reason}\n  {shown}\n  {' ' * (self.start - left)}{marker}"
