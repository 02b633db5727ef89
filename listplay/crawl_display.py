"""A crawl's progress on standard error: a live display on a terminal, and plain log lines elsewhere."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from crawler.state.progress import Progress, Watcher, log
from db.wording import counted
from listplay.output import terminal_text

_LOG_INTERVAL = 10  # Seconds between lines of progress in a log.


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(seconds, 1):.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def unit_of(stage: str | None) -> str:
    return "article" if stage == "fame" else "page"


def progress_line(progress: Progress) -> str:
    unit = unit_of(progress.stage)
    parts = [
        f"{counted(progress.done, unit)} done",
        f"{progress.waiting:,} waiting",
        counted(progress.names, "name"),
        f"{progress.rate:.1f} {unit}s/s",
    ]
    if progress.seconds_left:
        parts.append(f"about {duration(progress.seconds_left)} left")
    return ("Fame: " if progress.stage == "fame" else "") + ", ".join(parts)


@contextmanager
def showing_progress() -> Iterator[Watcher]:
    with _live_display() if sys.stderr.isatty() else _log_lines() as watch:
        yield watch


@contextmanager
def _log_lines() -> Iterator[Watcher]:
    due = time.monotonic() + 1

    def watch(progress: Progress) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _LOG_INTERVAL
            log.info("%s%s", progress_line(progress), f"; paused: {progress.pause}" if progress.pause else "")

    with _logging_to(lambda text: print(time.strftime("%Y-%m-%d %H:%M:%S"), text, file=sys.stderr)):
        yield watch


@contextmanager
def _live_display() -> Iterator[Watcher]:
    from rich.console import Console, Group
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.text import Text

    console = Console(stderr=True)

    def watch(progress: Progress) -> None:
        activity = f"Paused: {progress.pause}" if progress.pause else progress.current or "Starting"
        bar = ProgressBar(
            max(1, progress.done + progress.waiting), progress.done, width=min(60, console.width)
        )
        lines = Text(f"\n{progress_line(progress)}\n")
        lines.append(terminal_text(activity), "yellow" if progress.pause else "dim")
        live.update(Group(bar, lines), refresh=True)

    with (
        Live(console=console, auto_refresh=False, transient=True) as live,
        _logging_to(lambda text: console.print(Text(text))),
    ):
        yield watch


@contextmanager
def _logging_to(show: Callable[[str], None]) -> Iterator[None]:
    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            with suppress(OSError):  # A crawl outlives whatever was reading its log.
                show(terminal_text(record.getMessage()))

    log.addHandler(handler := Handler())
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
