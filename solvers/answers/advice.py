"""What to try when a query's sets are thin, or it finds nothing."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from db.browse.census import how_to_fill, is_thin
from db.sets.definitions import definitions
from db.store.members import ANYTHING, ORIGINS
from db.wording import counted
from solvers.language.query import Alternative
from solvers.problem.constraints import Exists, Problem
from solvers.problem.sources import Catalog, Source
from solvers.search.widening import wider_tiers

Action = Literal["crawl", "import", "packs", "widen", "timeout", "origins", "model"]


class Tip(NamedTuple):
    """The page shows `text`, with a button for the action. The command line adds `remedy`."""

    text: str
    remedy: str = ""
    action: Action | None = None
    sets: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.text} {self.remedy}".rstrip()


LEFT_OUT = Tip("Unlikely widened answers that are slow to find were left out.", "--limit 0 finds them all.")
_ON_STOPPING = {
    "timeout": Tip(
        "The search ran out of time. Smaller sets, lengths or known letters would narrow it.",
        "Or raise --timeout.",
        "timeout",
    ),
    "memory": Tip("The search would take too much memory. Give lengths, as in word(6), or narrower sets."),
    "effort": Tip("The search ended once a better answer was unlikely. Run its reading to search in full."),
}
_WIDEN = Tip("The answer may be known, but filed in another set.", "Try --widen.", "widen")
_PACKS = Tip(
    "The word-list packs hold many more phrases, names and brands.",
    "Add them: listplay packs add --all",
    "packs",
)


def advice(
    alternatives: Sequence[Alternative], catalog: Catalog, answered: bool, stopped: str | None, widened: bool
) -> list[Tip]:
    sources = list(
        {source.label: source for each in alternatives for source in _sources(each.problem)}.values()
    )
    tips = list(dict.fromkeys(Tip(text) for each in alternatives for text in each.advice))
    tips += [tip for source in sources if (tip := _on_size(source, catalog.origins))]
    if stopped in _ON_STOPPING:
        return [*tips, _ON_STOPPING[stopped]]
    if answered:
        return tips
    if tips and not sources:
        return tips
    if len(catalog.origins) < len(ORIGINS):
        origins = " and ".join(catalog.origins)
        tips.append(Tip(f"Only members from {origins} were searched.", "Try without --from.", "origins"))
    members = (member for each in alternatives for member in each.problem.members)
    if not widened and any(wider_tiers(member, catalog) for member in members):
        tips.append(_WIDEN)
    return [*tips, *_more_entries(sources, catalog, widened)] or [Tip("Try loosening one clause.")]


def _sources(problem: Problem) -> Iterator[Source]:
    for member in problem.members:
        yield from member.sources
    for constraint in problem.constraints:
        if isinstance(constraint, Exists):
            for inner in constraint.problems:
                yield from _sources(inner)


def _on_size(source: Source, origins: Sequence[str]) -> Tip | None:
    label = source.label
    if source.set_id is not None and is_thin(label, source.size):
        size = f"only {counted(source.size, 'member')}" if source.size else "no members"
        crawled = label in definitions() and definitions()[label].start_pages
        return Tip(
            f"{label} has {size}.",
            f"To fill it: {how_to_fill(label)}",
            "crawl" if crawled else "import",
            (label,),
        )
    if source.size:
        return None
    if label.startswith("list(") and "wikipedia" in origins:
        remedy = 'To fetch one: listplay crawl "List of …" --depth 0'
        return Tip(f"No crawled list matches {label}.", remedy, "crawl")
    if label.startswith("kind(") and "lexicon" in origins:
        return Tip(f"Nothing is known to be of {label}. Try a broader noun.")
    return None


def _more_entries(sources: Sequence[Source], catalog: Catalog, widened: bool) -> Iterator[Tip]:
    built_in = [definitions()[source.label] for source in sources if source.label in catalog.built_in]
    unfinished = [each for each in built_in if not each.complete]
    swaps = [
        f"{each.within[0] if each.within else ANYTHING} for {each.name}"
        for each in built_in
        if each.name != ANYTHING
    ]
    if swaps and not widened:
        yield Tip(f"Try a wider set: {', or '.join(swaps)}.")
    if (
        unfinished
        and "lexicon" in catalog.origins
        and not catalog.remembered("SELECT 1 FROM source WHERE pack")
    ):
        yield _PACKS
    if crawled := tuple(each.name for each in unfinished if each.start_pages):
        flags = " ".join(f"--set {name}" for name in crawled)
        yield Tip(
            f"Wikipedia lists more for {', '.join(crawled)}.",
            f"Crawl it: listplay crawl {flags}",
            "crawl",
            crawled,
        )
