"""What to try when a query's sets are thin, or it finds nothing."""

from collections.abc import Iterable, Iterator, Sequence

from db.browse.census import how_to_fill, is_thin
from db.sets.definitions import definitions
from db.store.members import ORIGINS
from solvers.language.query import Alternative
from solvers.problem.constraints import Exists, Problem
from solvers.problem.sources import Catalog, Source


def advice(
    alternatives: Sequence[Alternative], catalog: Catalog, answered: bool, stopped: str | None
) -> list[str]:
    sources = {
        source.label: source for alternative in alternatives for source in _sources(alternative.problem)
    }
    tips = list(dict.fromkeys(tip for alternative in alternatives for tip in alternative.advice))
    tips += [tip for source in sources.values() if (tip := _on_size(source, catalog.origins))]
    if stopped == "timeout":
        tips.append("Raise --timeout, or narrow the search with smaller sets, lengths or known letters.")
    elif not answered and stopped:
        tips.append("The search would take too much memory. Give lengths, as in word(6), or narrower sets.")
    elif not answered and (sources or not tips):
        if len(catalog.origins) < len(ORIGINS):
            tips.append(
                f"Only members from {' and '.join(catalog.origins)} were searched. Try without --from."
            )
        tips += _wider(sources.values()) or ["Try loosening one clause, or a wider set such as anything."]
    return tips


def _sources(problem: Problem) -> Iterator[Source]:
    for member in problem.members:
        yield from member.sources
    for constraint in problem.constraints:
        if isinstance(constraint, Exists):
            for inner in constraint.problems:
                yield from _sources(inner)


def _on_size(source: Source, origins: Sequence[str]) -> str | None:
    if source.set_id is not None and is_thin(source.label, source.size):
        size = f"has only {source.size}" if source.size else "has no"
        return (
            f"{source.label} {size} member{'s' * (source.size != 1)}. To fill it: {how_to_fill(source.label)}"
        )
    if source.size:
        return None
    if source.label.startswith("list(") and "wikipedia" in origins:
        return f'No crawled list matches {source.label}. To fetch one: listplay crawl "List of …" --depth 0'
    return (
        f"WordNet has nothing for {source.label}. Try a singular noun."
        if source.label.startswith("kind(") and "lexicon" in origins
        else None
    )


def _wider(sources: Iterable[Source]) -> list[str]:
    known = [definitions()[source.label] for source in sources if source.label in definitions()]
    swaps = [
        f"{each.within[0] if each.within else 'anything'} for {each.name}"
        for each in known
        if each.name != "anything"
    ]
    crawls = [f"--set {each.name}" for each in known if each.start_pages and not each.complete]
    return [
        *[f"Try a wider set: {', or '.join(swaps)}."] * bool(swaps),
        *[f"Or crawl for more: listplay crawl {' '.join(crawls)}"] * bool(crawls),
    ]
