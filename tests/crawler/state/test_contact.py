import logging

import pytest

from crawler.fetch.pace import Timing
from crawler.run.job import allow_for_contact
from crawler.state.contact import as_sent, is_reachable, is_recognised
from crawler.state.progress import Tracker
from crawler.state.settings import DEFAULT_SITE, Settings
from tests.crawler.harness import START, add_poets


@pytest.mark.parametrize(
    ("contact", "sent"),
    [
        ("User:Ann Lee", "[[User:Ann Lee]]"),
        ("user: Ann_Lee (poet)", "[[User:Ann_Lee (poet)]]"),
        ("(User:Ann)", "[[User:Ann]]"),
        ("[[User:Ann]]", "[[User:Ann]]"),
        ("User:Zoë O'Hara", f"{DEFAULT_SITE}/wiki/User%3AZo%C3%AB_O%27Hara"),
        ("wikipedia:en; User:Ann", "wikipedia:en; User:Ann"),
        ("ann@mail2.test", "ann@mail2.test"),
        ("https://ann.test/User:Ann", "https://ann.test/User:Ann"),
    ],
)
def test_a_contact_is_sent_in_a_form_that_wikimedia_reads(contact, sent):
    assert as_sent(contact, DEFAULT_SITE) == sent
    assert is_reachable(contact) and is_recognised(contact)


@pytest.mark.parametrize(
    ("contact", "reachable"),
    [("ann@163.test", True), ("Ann, User:Ann", True), ("ann.test", False), ("asdf", False)],
)
def test_other_contacts_are_not_recognised(contact, reachable):
    assert (is_recognised(contact), is_reachable(contact)) == (False, reachable)


async def test_the_site_sees_the_form_that_is_read(wiki, crawler):
    await crawler.run(START, contact="User:Ann")
    assert all("([[User:Ann]])" in hit.headers["User-Agent"] for hit in wiki.log)


async def test_an_unrecognised_contact_gets_a_warning_before_the_first_request(wiki, crawler, caplog):
    add_poets(wiki, 1)
    assert (await crawler.run(START, contact="tests", fame=True)).names == 3
    (warning,) = [record for record in caplog.records if record.levelno == logging.WARNING]
    assert "10 requests a minute" in warning.message
    assert warning.created < wiki.log[0].arrived


@pytest.mark.parametrize(
    ("site", "contact", "a_minute"),
    [(DEFAULT_SITE, "ann@163.test", 10), (DEFAULT_SITE, "User:Ann", 200), ("http://127.0.0.1", "tests", 200)],
)
def test_only_wikimedia_gets_the_lower_pace(tmp_path, site, contact, a_minute):
    tracker = Tracker(tmp_path / "crawl.db", site)
    timing = allow_for_contact(Settings(site, contact), Timing(), tracker)
    assert 0.8 * a_minute < 60 / min(timing.api_gap, timing.api_rest) < a_minute
    assert bool(tracker.progress.warnings) == (a_minute == 10)
