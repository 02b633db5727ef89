"""The real command, and the SDK's own client."""

import asyncio
import json
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from listplay.assistants.guide import guide
from tests.conftest import ROOT, run_listplay

pytestmark = pytest.mark.slow

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"


def client_of(database, **options):
    arguments = [str(ROOT / "run.py"), "mcp", "--db", str(database)]
    return Client(StdioServerParameters(command=sys.executable, args=arguments), **options)


async def reply(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def error(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def test_each_tool_answers(lexicon_path):
    async with client_of(lexicon_path) as client:
        tools = (await client.list_tools()).tools
        assert {each.name for each in tools} == {"solve", "ask", "lookup", "sets", "sql", "guide"}
        assert all(each.annotations.read_only_hint and each.description for each in tools)
        assert (await client.call_tool("guide")).content[0].text == guide()

        solved = await reply(client, "solve", query="country ~ animal + plural(animal)", limit=1, widen=False)
        assert ([each["working"] for each in solved["answers"]], solved["stopped"]) == (
            ["MEXICO ~ OX + MICE"],
            "limit",
        )
        asked = await reply(client, "ask", text="anagram of listen")
        [silent] = [each for each in asked["answers"] if each["parts"][0]["name"] == "silent"]
        assert "listen" in asked["readings"][silent["reading"]]["query"] and isinstance(asked["sure"], bool)
        assert "country" in (await reply(client, "lookup", text="mexico"))["names"][0]["sets"]
        sizes = await reply(client, "sets")
        assert {"name": "us_state", "size": 50, "about": "The fifty states"} in sizes["sets"]
        assert not sizes["more"]
        months = await reply(client, "sets", name="month", limit=11)
        assert (len(months["members"]), months["more"]) == (11, True)
        rows = await reply(client, "sql", query="SELECT 'é' AS a, x'ff' AS b, 1e999 AS c")
        assert rows == {"columns": ["a", "b", "c"], "rows": [["é", "ff", "inf"]], "more": False}


async def test_a_mistake_gets_our_advice_and_a_reply_stays_small(lexicon_path):
    async with client_of(lexicon_path, mode="legacy") as client:
        assert "Did you mean animal?" in await error(client, "solve", query="animl ~ food")
        assert "read-only" in await error(client, "sql", query="DELETE FROM name")
        assert "limit" in await error(client, "solve", query="word", limit=0)
        rows = await reply(client, "sql", query=ENDLESS.format("hex(zeroblob(9999))"), limit=100)
        assert rows["more"] and 10_000 < len(json.dumps(rows)) < 25_000


async def test_a_file_that_is_not_ours_is_each_calls_error(tmp_path):
    (path := tmp_path / "notes.txt").write_text("Notes")
    async with client_of(path) as client:
        assert "not a listplay database" in await error(client, "lookup", text="ox")


def children(process):
    lists = Path(f"/proc/{process}/task").glob("*/children")
    return {child for each in lists for child in each.read_text().split()}


async def until(condition):
    async with asyncio.timeout(15):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
async def test_cancelling_a_call_ends_its_search(lexicon_path):
    earlier = children("self")
    async with client_of(lexicon_path) as client:
        [server] = children("self") - earlier
        await reply(client, "sql", query="SELECT 1")
        endless = {"query": "a, b, c: word; value(a + b + c) = value(a) + 1", "timeout": 120}
        call = asyncio.create_task(client.call_tool("solve", endless))
        await until(lambda: children(server))
        assert not (await asyncio.wait([call], timeout=1))[0]
        call.cancel()
        await until(lambda: not children(server))
        assert await reply(client, "sql", query="SELECT 1")


async def test_the_handshake_does_not_wait_for_the_lexicon(tmp_path):
    progress = asyncio.Queue()

    async def hear(_done, _total, message):
        progress.put_nowait(message)

    async with client_of(tmp_path / "new.db") as client:
        assert (await client.call_tool("guide")).content
        call = asyncio.create_task(client.call_tool("lookup", {"text": "ox"}, progress_callback=hear))
        assert "lexicon" in await asyncio.wait_for(progress.get(), 60)
        assert not call.done()
        call.cancel()


def test_without_the_extra_it_says_what_to_install(tmp_path):
    (tmp_path / "mcp.py").write_text("raise ModuleNotFoundError('No mcp')")
    finished = run_listplay("mcp", PYTHONPATH=str(tmp_path))
    assert finished.returncode == 1 and "[mcp]" in finished.stderr and "Traceback" not in finished.stderr
