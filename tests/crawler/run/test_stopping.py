import asyncio
from collections import Counter

import pytest

from tests.crawler.harness import START, add_poets, until


@pytest.mark.slow
@pytest.mark.parametrize("delay", [0, 0.3])
async def test_a_clean_stop_stores_every_page_that_was_asked_for(wiki, crawler, delay):
    titles = add_poets(wiki, 30 if delay else 300)
    wiki.delay = delay
    run = asyncio.create_task(crawler.run(START))
    await until(lambda: len(wiki.log) > len(titles) // 4)
    run.cancel()
    await asyncio.wait([run])
    assert crawler.status().waiting
    wiki.delay = 0
    assert (await crawler.run()).names == 3 * len(titles)
    assert {Counter(hit.target for hit in wiki.log)[title] for title in titles} == {1}
