"""A crawl of a real MediaWiki, which `.ci/mediawiki pytest` provides."""

import asyncio
import os
import subprocess
from datetime import UTC, datetime
from types import SimpleNamespace
from xml.sax.saxutils import escape

import pytest

from db.beliefs.fame import fame_by_lists
from tests.crawler.harness import Crawler, poet

ORIGIN = os.environ.get("LISTPLAY_MEDIAWIKI")
pytestmark = pytest.mark.skipif(not ORIGIN, reason="no MediaWiki: run .ci/mediawiki pytest")

PAGES = {
    "Lists of writers": """
* [[List of bards]]
* [[List of scribes|Scribes]]
* [[List of Q&A? novelists]]
* [[List of unwritten things]]
* [[List of essayists]]
* [[List of circular things]]""",
    "List of bards": "#REDIRECT [[List of poets#Living]]",
    "List of scribes": "#REDIRECT [[List of bards]]",
    "List of essayists": "#REDIRECT [[Essay]]",
    "List of circular things": "#REDIRECT [[List of round things]]",
    "List of round things": "#REDIRECT [[List of circular things]]",
    "List of poets": """
== Living ==
* [[Wen Haoran]] (born 1970)<ref>[[Gannet Press]]</ref>
* [[Osric Penhallow]] (born 1950)
* [[Nora Fenwick]] (born 1981)
* [[Samuel Clemens]]
== See also ==
* [[Essay]]
== References ==
<references/>""",
    "List of Q&A? novelists": """
{| class="wikitable sortable"
! Born !! Name
|-
| 1835 || [[Mark Twain]]
|-
| 1870 || [[Zoë Corvandel (novelist)|Corvandel, Zoë]]
|}""",
    "Essay": "An essay is short.\n* [[Tom Reed]]",
    "Mark Twain": "{{DEFAULTSORT:Twain, Mark}}" + "He wrote a great deal. " * 5000,
    "Samuel Clemens": "#REDIRECT [[Mark Twain]]",
    "Wen Haoran": "{{DEFAULTSORT:Wen, Haoran}}A poet.",
    "Zoë Corvandel (novelist)": "{{DEFAULTSORT:Corvandel, Zoe}}A novelist.",
    "Nora Fenwick": "#REDIRECT [[The Lanterns]]",
    "The Lanterns": "They played a great deal. " * 5000,
}


def publish(pages):
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    dump = "".join(
        f"<page><title>{escape(title)}</title><revision><timestamp>{now}</timestamp>"
        f"<contributor><username>Admin</username></contributor><text>{escape(text)}</text></revision></page>"
        for title, text in pages.items()
    )
    dump = f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">{dump}</mediawiki>'
    for script in ("importDump.php", "runJobs.php"):
        command = ["php", f"/usr/share/mediawiki/maintenance/{script}"]
        subprocess.run(command, input=dump.encode(), capture_output=True, check=True)


@pytest.fixture
def crawler(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return Crawler(SimpleNamespace(origin=ORIGIN), tmp_path / "mediawiki.db")


async def test_redirects_red_links_and_sort_keys(crawler):
    publish(PAGES)
    status = await crawler.run("Lists of writers", fame=True)

    assert crawler.pages() == {
        "Lists of writers": "done",
        "List of bards": "redirect",
        "List of scribes": "redirect",
        "List of poets": "done",
        "List of Q&A? novelists": "done",
        "List of essayists": "redirect",
        "Essay": "skipped",
        "List of circular things": "failed",
    }
    assert crawler.query("SELECT name, first, last, article FROM names ORDER BY name") == [
        ("Mark Twain", "Mark", "Twain", "Mark Twain"),
        ("Nora Fenwick", "Nora", "Fenwick", "Nora Fenwick"),
        ("Osric Penhallow", "Osric", "Penhallow", None),
        ("Wen Haoran", "Haoran", "Wen", "Wen Haoran"),
        ("Zoë Corvandel", "Zoë", "Corvandel", "Zoë Corvandel (novelist)"),
    ]
    assert crawler.query("SELECT name FROM name WHERE alias_of IS NOT NULL") == [("Samuel Clemens",)]
    assert crawler.names()["Mark Twain"] >= 85
    assert crawler.names()["Nora Fenwick"] == fame_by_lists(1)
    assert crawler.query("SELECT DISTINCT section FROM entries WHERE list = 'List of poets'") == [("Living",)]
    (warning,) = status.warnings
    assert "description and langlinkscount" in warning


async def test_a_refresh_reads_an_edited_page_and_no_other(crawler):
    kept, edited = "List of Veldorian poets", "List of Veldorian actors"
    publish({kept: f"* {poet(1)}", edited: f"* {poet(2)}"})
    await crawler.run(kept, edited)
    crawler.query("UPDATE entry SET section = 'as first read'")

    await asyncio.sleep(1)  # Last-Modified counts whole seconds, so a sooner edit could pass for none.
    publish({edited: f"* {poet(3)}"})
    await crawler.run(refresh=True)

    assert crawler.query("SELECT name, section FROM entries ORDER BY name") == [
        (poet(1), "as first read"),
        (poet(3), ""),
    ]
