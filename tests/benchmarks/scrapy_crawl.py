"""Scrapy running listplay's extractor and writer, for `crawl_speed`: ORIGIN DATABASE TITLE...

It keeps Scrapy's 8 requests at once, obeys robots.txt, and commits in the largest batches that listplay does.
"""

import sys
from contextlib import closing
from pathlib import Path

import scrapy
from scrapy.crawler import CrawlerProcess

from crawler.outcomes import Outcome, Task
from crawler.run.pages import FULL_BATCH, store_outcomes
from crawler.run.parsing import parse
from crawler.state.settings import Request, resolve
from crawler.store.crawls import prepare
from crawler.store.writer import connect_writer
from crawler.titles import url_of
from db.lexicon.upkeep import finish_crawl
from db.store.connection import transaction


class Lists(scrapy.Spider):
    name = "lists"

    def __init__(self, connection, crawl_settings):
        super().__init__()
        self.connection = connection
        self.crawl_settings = crawl_settings
        self.batch = []

    async def start(self):
        for title in self.crawl_settings.scope.starts:
            yield scrapy.Request(url_of(self.crawl_settings.site, title), cb_kwargs={"title": title})

    def parse(self, response, title):
        parsed = parse(response.body, response.url, title, Task(title, is_start=True))
        self.batch.append(Outcome(title, parsed.title, "done", content=parsed.content))
        if sum(outcome.content.size for outcome in self.batch) >= FULL_BATCH:
            self.store()

    def closed(self, reason):
        self.store()
        with transaction(self.connection):
            finish_crawl(self.connection)

    def store(self):
        with transaction(self.connection):
            store_outcomes(self.connection, self.crawl_settings, self.batch)
        self.batch = []


def main(origin, database, *titles):
    request = Request(titles, site=origin, contact="benchmark", depth=0)
    settings = resolve(request, Path(database))
    with closing(connect_writer(Path(database))) as connection:
        with transaction(connection):
            prepare(connection, request, settings)
        process = CrawlerProcess(
            {
                "LOG_LEVEL": "ERROR",
                "ROBOTSTXT_OBEY": True,
                "COOKIES_ENABLED": False,
                "TELNETCONSOLE_ENABLED": False,
            }
        )
        process.crawl(Lists, connection, settings)
        process.start()


if __name__ == "__main__":
    main(*sys.argv[1:])
