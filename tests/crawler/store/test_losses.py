"""A refresh takes in ordinary edits, and never much of what we hold unless it is told to."""

import random
import re
import shlex

import pytest

from tests.conftest import run_listplay
from tests.crawler.harness import START, Crawler, poet
from tests.practice_wiki import faults
from tests.practice_wiki.markup import ListPage, Table, render_page

pytestmark = pytest.mark.slow

SIZE = 12


def add_lists(wiki, count, size=SIZE):
    titles = [f"List of poets of {1900 + number}" for number in range(count)]
    wiki.add_list(START, *titles)
    for number, title in enumerate(titles):
        wiki.add_list(title, *(f"[[{poet(size * number + place)}]]" for place in range(size)))
    wiki.pages["Main Page"] = render_page("Main Page", "<p>Welcome.</p>", wiki.origin)
    return titles


def bullets(wiki, title):
    return wiki.pages[title].sections["Entries"]


def entries(crawler):
    return set(crawler.query("SELECT list, name FROM entries"))


def redirected(status):
    return lambda wiki, title: wiki.standing.update(
        {title: faults.status(status, Location="/wiki/Main_Page")}
    )


def cut_to(share):
    return lambda wiki, title: wiki.add_list(title, *bullets(wiki, title)[: int(SIZE * share)])


def junk(count):
    return lambda wiki, title: wiki.add_list(title, *(f"[[{poet(n)} Spam]]" for n in range(count)))


HARMS = {
    "301": redirected(301),
    "302": redirected(302),
    "another page's 200": lambda wiki, title: wiki.redirects.update({title: "Main Page"}),
    "broken redirect": lambda wiki, title: wiki.redirects.update({title: "List of nothing"}),
    "halved": cut_to(1 / 2),
    "blanked": cut_to(0),
    "three junk bullets": junk(3),
    "as many junk bullets": junk(SIZE),
    "unlinked": lambda wiki, title: wiki.add_list(title, *(each[2:-2] for each in bullets(wiki, title))),
    "deleted": lambda wiki, title: wiki.pages.pop(title),
}


def edited(wiki, title):
    bullets(wiki, title)[:2] = [f"[[Newcomer {poet(int(title[-2:]))}]]"]


def relinked(wiki, title):
    bullets(wiki, title)[:] = [f"[[{name[2:-2]} (poet)|{name[2:-2]}]]" for name in bullets(wiki, title)]


def renamed(wiki, title):
    wiki.redirects[title] = new = title.replace("poets", "bards")
    wiki.pages[new] = wiki.pages.pop(title)


def moved_without_a_redirect(wiki, title):
    wiki.pages[new := title.replace("poets", "bards")] = wiki.pages.pop(title)
    bullets(wiki, START).append(f"[[{new}]]")


def split(wiki, title):
    parts = [f"{title} ({letters})" for letters in ("A–K", "L–Z")]
    for place, part in enumerate(parts):
        wiki.add_list(part, *bullets(wiki, title)[place::2])
    wiki.add_list(title, *parts)


EDITS = [edited, relinked, renamed, moved_without_a_redirect, split]


@pytest.mark.parametrize("harm", [*HARMS.values(), cut_to(3 / 4)], ids=[*HARMS, "a quarter of each"])
async def test_harm_to_every_list_changes_no_entry(wiki, crawler, harm):
    titles = add_lists(wiki, 10)
    await crawler.run(START)
    before = crawler.contents()
    for title in titles:
        harm(wiki, title)
    for again in {"refresh": True}, {"refresh": True}, {"retry_failed": True}:
        status = await crawler.run(**again)
        assert crawler.contents() | {"pages": None} == before | {"pages": None}
        assert [failure.title for failure in status.failures] == titles
        assert "--accept-losses" in status.warnings[-1]


@pytest.mark.parametrize("edit", EDITS)
async def test_an_ordinary_edit_of_every_list_goes_through(wiki, crawler, tmp_path, edit):
    titles = add_lists(wiki, 6)
    await crawler.run(START)
    for title in titles:
        edit(wiki, title)
    status = await crawler.run(refresh=True)
    await (new := Crawler(wiki, tmp_path / "new.db")).run(START)
    assert (entries(crawler), status.failures) == (entries(new), [])


@pytest.mark.parametrize("seed", range(4))
async def test_in_a_wiki_that_misbehaves_at_random_each_list_gets_its_own_verdict(
    wiki, crawler, tmp_path, seed
):
    chance = random.Random(seed)
    titles = add_lists(wiki, 30)
    await crawler.run(START)
    before = entries(crawler)
    harmed = chance.sample(titles, chance.randrange(1, 25))
    for title in titles:
        chance.choice([*HARMS.values()] if title in harmed else [*EDITS, lambda *_: None])(wiki, title)
    await (new := Crawler(wiki, tmp_path / "new.db")).run(START)

    status = await crawler.run(refresh=True, max_pages=chance.randrange(5, 15))
    while status.waiting:
        assert {name for _, name in before - entries(crawler)} <= {
            name for title, name in before if title not in harmed
        }
        status = await crawler.run(max_pages=chance.randrange(5, 15))
    assert {failure.title for failure in status.failures} == set(harmed)
    assert entries(crawler) == {each for each in before if each[0] in harmed} | {
        each for each in entries(new) if each[0] not in harmed
    }

    assert not (await crawler.run(accept_losses=True)).failures
    assert (entries(crawler), crawler.names()) == (entries(new), new.names())


async def test_the_cause_is_said_and_the_command_shown_accepts_the_loss(wiki, crawler):
    titles = add_lists(wiki, 2)
    await crawler.run(START)
    HARMS["302"](wiki, titles[0])
    refresh = run_listplay(*crawler.arguments("--refresh", "--no-fame"))
    assert refresh.returncode == 1
    assert "it would lose 12 of its 12 entries, as it redirects to 'Main Page'" in refresh.stderr
    [command] = re.findall(r"`listplay ([^`]*--accept-losses)`", refresh.stderr.splitlines()[-1])
    assert crawler.status().names == 24
    assert run_listplay(*shlex.split(command), "--no-fame").returncode == 0
    assert (crawler.status().names, crawler.pages()[titles[0]]) == (12, "redirect")


@pytest.mark.parametrize("harm", ["302", "halved"])
@pytest.mark.parametrize("how", ["refresh", "retry_failed", "accept_losses"])
async def test_once_the_wiki_has_recovered_all_is_as_before(wiki, crawler, harm, how):
    titles = add_lists(wiki, 2)
    await crawler.run(START)
    before, pages = entries(crawler), dict(wiki.pages)
    HARMS[harm](wiki, titles[0])
    await crawler.run(refresh=True)
    wiki.pages, wiki.standing = pages, {}
    status = await crawler.run(**{how: True})
    assert (entries(crawler), status.failures, status.pages["done"]) == (before, [], 3)


async def test_a_start_page_takes_no_names_from_the_page_that_hides_it(wiki, crawler):
    (title,) = add_lists(wiki, 1)
    await crawler.run(title)
    before = entries(crawler)
    wiki.add_list("Main Page", "[[Recent Deaths]]", "[[Ongoing Events]]", "[[Featured Article]]")
    HARMS["302"](wiki, title)
    await crawler.run(title, refresh=True)
    assert entries(crawler) == before


async def test_short_lists_are_kept_when_many_go_at_once(wiki, crawler):
    for title in add_lists(wiki, 8, size=1):
        await crawler.run(START)
        wiki.faults[title] = [faults.no_such_page]
    assert (await crawler.run(refresh=True)).names == 8


@pytest.mark.parametrize(("others_lost", "is_merged"), [(1, True), (SIZE, False)])
async def test_a_list_is_merged_into_another_only_if_that_one_is_stored(
    wiki, crawler, others_lost, is_merged
):
    merged, other = add_lists(wiki, 2)
    await crawler.run(START)
    wiki.add_list(other, *bullets(wiki, merged), *bullets(wiki, other)[others_lost:])
    wiki.redirects[merged] = other
    status = await crawler.run(refresh=True)
    assert status.names == 2 * SIZE - is_merged
    assert {title for title, _ in entries(crawler)} == ({other} if is_merged else {merged, other})


@pytest.mark.parametrize("how", ["redirect", "link"])
async def test_a_list_may_give_way_to_one_that_had_its_names_already(wiki, crawler, how):
    part, whole = add_lists(wiki, 2)
    bullets(wiki, whole).extend(bullets(wiki, part))
    await crawler.run(START)
    wiki.redirects.update({part: whole}) if how == "redirect" else wiki.add_list(part, whole)
    status = await crawler.run(refresh=True)
    assert (status.failures, status.names, {title for title, _ in entries(crawler)}) == ([], 24, {whole})


async def test_two_lists_cannot_each_give_way_to_the_other(wiki, crawler):
    one, other = add_lists(wiki, 2)
    wiki.add_list(other, *bullets(wiki, one))
    await crawler.run(START)
    wiki.add_list(one, other)
    wiki.add_list(other, one)
    assert (await crawler.run(refresh=True)).names == SIZE


@pytest.mark.parametrize(("columns", "kept"), [(1, 4), (4, 3)])
async def test_a_table_may_lose_a_column_but_not_most_of_its_facts(wiki, crawler, columns, kept):
    def tabulate(width):
        rows = [[f"[[{poet(row)}]]", "Odes", "Quill", "Oak", "Elm"][:width] for row in range(SIZE)]
        headers = ["Name", "Form", "Pen", "Desk", "Tree"][:width]
        wiki.pages["List of poets"] = ListPage({"Poets": Table(headers, rows)})

    tabulate(5)
    await crawler.run("List of poets")
    tabulate(columns)
    await crawler.run(refresh=True)
    assert crawler.query("SELECT count(DISTINCT key), count(*) FROM facts") == [(kept, kept * SIZE)]


@pytest.mark.parametrize("starts", [(), ("List of ships",)])
async def test_accepting_losses_never_believes_an_earlier_runs_replies(wiki, crawler, starts):
    titles = add_lists(wiki, 8)
    wiki.add_list("List of ships", "[[Golden Hind]]")
    await crawler.run(START)
    before, pages = entries(crawler), dict(wiki.pages)
    for title in titles:
        HARMS["halved"](wiki, title)
    await crawler.run(refresh=True, max_pages=5)
    wiki.pages = pages
    await crawler.run(*starts, accept_losses=True)
    assert entries(crawler) >= before


async def test_an_acceptance_outlasts_an_interruption_and_the_loss_is_counted(wiki, crawler, caplog):
    caplog.set_level("INFO")
    titles = add_lists(wiki, 4)
    await crawler.run(START)
    for title in titles:
        HARMS["halved"](wiki, title)
    await crawler.run(refresh=True, accept_losses=True, max_pages=2)
    status = await crawler.run()
    assert (status.failures, status.names) == ([], 2 * SIZE)
    assert "edits: 18 listed names" in caplog.text


async def test_a_name_keeps_its_id_when_its_list_is_split(wiki, crawler):
    (title,) = add_lists(wiki, 1)
    await crawler.run(START)
    ids = crawler.names("name_id")
    split(wiki, title)
    await crawler.run(refresh=True)
    assert crawler.names("name_id") == ids
