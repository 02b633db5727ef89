"""A crawl beside other readers and writers of its database."""

import asyncio
from contextlib import closing
from itertools import pairwise

import pytest

from crawler.state.progress import Tracker, read_progress
from crawler.store import writer
from db.store.connection import connect, transaction
from db.store.settings import write_setting
from tests.crawler.harness import START, add_poets, until


@pytest.mark.slow
async def test_a_crawl_waits_for_another_writer(wiki, crawler):
    add_poets(wiki, 5)
    with closing(connect(crawler.database)) as other:
        with transaction(other):
            run = asyncio.create_task(crawler.run(START))
            await until(lambda: "another program is writing" in (crawler.status().pause or ""))
        assert (await run).names == 15


async def test_other_writers_get_their_turn_during_a_crawl(wiki, crawler):
    add_poets(wiki, 3000)
    run = asyncio.create_task(crawler.run(START))
    await until(lambda: crawler.status().names)

    def write_often():
        with closing(connect(crawler.database)) as other:
            for turn in range(5):
                with transaction(other):
                    write_setting(other, "turn", str(turn))

    await asyncio.to_thread(write_often)
    assert crawler.status().waiting
    run.cancel()
    await asyncio.wait([run])


@pytest.mark.slow
async def test_the_log_stays_bounded_while_a_reader_pins_it(wiki, crawler, monkeypatch):
    monkeypatch.setattr(writer, "LONGEST_WAL", 2**20)
    add_poets(wiki, 100)
    with closing(connect(crawler.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM pages").fetchall()
        run = asyncio.create_task(crawler.run(START, rate=50))
        await until(lambda: "in a transaction" in (crawler.status().pause or ""))
        assert crawler.database.with_suffix(".db-wal").stat().st_size < 2 * 2**20
    assert (await run).names == 300


def test_the_history_stays_small_and_even_however_long_the_crawl(tmp_path, monkeypatch):
    (tmp_path / "long.db-crawl").mkdir()
    now = 0
    monkeypatch.setattr("crawler.state.progress.time.monotonic", lambda: now)
    tracker = Tracker(tmp_path / "long.db", "site")
    tracker.begin("pages", 0, 100)
    for now in range(10, 10_001, 10):
        tracker.progress.done = tracker.progress.names = 2 * now
        tracker.tick()
    tracker.close()
    progress = read_progress(tmp_path / "long.db")
    assert (progress.rate, progress.seconds_left) == (2, 50)
    times = [seconds for seconds, _ in progress.history]
    assert len(times) <= 200
    assert (times[0], times[-1]) == (10, 10_000)
    assert max(later - earlier for earlier, later in pairwise(times)) < 500
