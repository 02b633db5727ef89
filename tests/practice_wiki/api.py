"""The one query of MediaWiki's Action API that a crawl sends."""

from typing import NamedTuple


class Facts(NamedTuple):
    length: int = 3000
    languages: int = 0
    description: str | None = None
    sort_key: str | None = None


def answer(wiki, query):
    titles = query["titles"].split("|")
    if len(titles) > 50:
        return {"error": {"code": "toomanyvalues", "info": "The limit is 50."}}
    asked = query["prop"].split("|")
    redirects, pages = {}, {}
    for title in titles:
        while title in wiki.redirects and title not in redirects:
            target, _, fragment = wiki.redirects[title].partition("#")
            redirects[title] = {"from": title, "to": target} | ({"tofragment": fragment} if fragment else {})
            title = target
        pages[title] = _page(title, wiki.articles.get(title, Facts()), set(asked) - wiki.unknown_properties)
    reply = {"batchcomplete": True, "query": {"redirects": [*redirects.values()], "pages": [*pages.values()]}}
    if unknown := [name for name in asked if name in wiki.unknown_properties]:
        reply["warnings"] = {
            "query": {"warnings": f'Unrecognized values for parameter "prop": {", ".join(unknown)}.'}
        }
    return reply


def _page(title, facts, properties):
    if facts is None:
        return {"ns": 0, "title": title, "missing": True}
    optional = {
        "langlinkscount": "langlinkscount" in properties and facts.languages,
        "description": "description" in properties and facts.description,
        "pageprops": facts.sort_key and {"defaultsort": facts.sort_key},
    }
    return {"ns": 0, "title": title, "length": facts.length} | {k: v for k, v in optional.items() if v}
