"""Telling the operator of start pages that gave nothing."""

from crawler.state.progress import Tracker
from crawler.state.scope import Scope
from crawler.store.starts import nearest_titles, start_statuses
from crawler.store.writer import Writer

_NAMED = 3  # Titles in one message.


async def report_starts(writer: Writer, scope: Scope, tracker: Tracker) -> bool:
    """Whether any was read, or is still to be. Each missing one that the user named gets a warning."""
    statuses = await writer.read(start_statuses, scope)
    missing = [title for title, status in statuses.items() if status == "missing"]
    own = [title for title in missing if title in scope.own_starts]
    nearest = await writer.read(nearest_titles, own[:_NAMED])
    for title in own:
        tracker.warn(
            "start", f"Cannot start at {title!r}: the wiki has no such page.{_hint(nearest.get(title))}"
        )
    if built_in := [title for title in missing if title not in scope.own_starts]:
        tracker.warn(
            "start", f"The wiki lacks {len(built_in):,} of the sets' start pages: {_some(built_in)}."
        )
    if len(missing) == len(scope.starts):
        hint = _hint(next(filter(None, nearest.values()), None))
        tracker.progress.missing_starts = dict.fromkeys(missing) | nearest
        tracker.progress.stopped = (
            f"No start page exists: the wiki has no such page as {_some(missing)}.{hint}"
        )
    elif {"done", "queued"}.isdisjoint(statuses.values()):
        tracker.progress.stopped = "No start page could be read. The same command tries them again."
    return not tracker.progress.stopped


def _some(titles: list[str]) -> str:
    more = len(titles) - _NAMED
    return ", ".join(map(repr, titles[:_NAMED])) + (f" and {more:,} more" if more > 0 else "")


def _hint(nearest: str | None) -> str:
    return f" Did you mean {nearest!r}?" if nearest else ""
