"""The things that spellings name: which are one, and which of several namesakes has the plain identity."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from db.sets.namesakes import KINDS, NO_KIND, SAME_AS, qualified
from db.text.letters import fold, fold_words

MAX_DESCRIPTION = 120  # Characters.
_AS_FAMOUS = 3  # Points.
_LISTED = (
    8  # Points by which a listed thing is preferred, since an unlisted one may be rated for its namesakes.
)
_UNLISTED_NAMESAKE = 60  # The most fame. Word counts would give the river Wisconsin half of the state's uses.
_PRECEDENCE = {kind: place for place, kind in enumerate(KINDS)}
_NEVER_OUTSHONE = "country", "state"  # Wikipedia's Jordan is the country, however many bear the name.
_WORD_LIKE = NO_KIND, "term", "symbol"  # Among these a mark can matter: rose and rosé, LA and L.A.

Namesakes = dict[str, "Thing"]  # Of one spelling, by kind.


@dataclass(eq=False, slots=True)
class Thing:
    """One row of `name`. An ordinary word is one thing, whatever its senses."""

    name: str
    kind: str
    identity: str  # The name itself, until `settle`.
    fame: float = 0  # By the sources, of its best-known sense.
    standing: int = 0  # The fame of the highest paragraph that lists it.
    is_ranked: bool = False  # Its fame allows for that paragraph already.
    gloss: str = ""
    gloss_fame: float = -1
    called: str = ""  # A noun for it, such as "constellation".
    address: str = ""  # How Wikipedia tells a city from its namesakes: "Paris, Texas".
    sort_key: str | None = None
    synsets: tuple[int, ...] = ()
    usual: "Thing | None" = None  # Set if this is only another way to name that thing.
    facts: dict[tuple[str, str], str] = field(default_factory=dict)  # Each key and value, with its source.

    @property
    def itself(self) -> "Thing":
        return self.usual.itself if self.usual else self

    @property
    def final_fame(self) -> int:
        """A familiar name that is rare in print rises nearly to its standing, and keeps its order there."""
        shortfall = 0 if self.is_ranked else max(0.0, self.standing - self.fame)
        return round(self.fame + max(0.8 * shortfall, shortfall - 5))

    @property
    def description(self) -> str | None:
        clause = self.gloss.partition("; ")[0]
        if len(clause) > MAX_DESCRIPTION:
            return clause[:MAX_DESCRIPTION].rpartition(" ")[0] + "…"
        return clause or None

    def describe(self, fame: float, gloss: str) -> None:
        """Offer the description of one sense. The best-known sense's is kept."""
        if fame > self.gloss_fame:
            self.gloss_fame, self.gloss = fame, gloss

    def add_facts(self, source: str, facts: Mapping[str, Iterable[str]]) -> None:
        """Empty values are left out."""
        self.facts |= {(key, value): source for key, values in facts.items() for value in values if value}

    def become(self, usual: "Thing") -> None:
        """Be another name of that thing, which takes this one's sets, senses and facts."""
        self.usual = usual
        usual.fame, usual.standing = max(usual.fame, self.fame), max(usual.standing, self.standing)
        usual.facts = self.facts | usual.facts
        if not usual.gloss or self.gloss_fame > max(usual.gloss_fame, usual.standing):
            usual.gloss_fame, usual.gloss = self.gloss_fame, self.gloss


def settle(by_name: Mapping[str, Namesakes], sets: Mapping[Thing, list[str]]) -> None:
    """Join the things that are one, and give an identity to each that remains."""
    shared = [namesakes for namesakes in by_name.values() if len(namesakes) > 1]
    for namesakes in shared:
        _join_overlapping(namesakes)
    _join_spellings(thing for namesakes in by_name.values() for thing in namesakes.values())
    taken = set(by_name)
    for namesakes in shared:
        best_known, *others = _ranked(namesakes)
        for thing in others:
            if not thing.usual:
                if not thing.standing:
                    thing.fame = min(thing.fame, _UNLISTED_NAMESAKE)
                if best_known.kind and thing.final_fame > best_known.final_fame:  # They were tied.
                    best_known.fame = thing.final_fame
                is_free = thing.address and thing.address not in taken  # "New York, New York" is a song.
                its_sets = [
                    name for each in namesakes.values() if each.itself is thing for name in sets[each]
                ]
                thing.identity = (
                    thing.address if is_free else qualified(thing.name, its_sets, taken, thing.called)
                )
                taken.add(thing.identity)


def _join_overlapping(namesakes: Namesakes) -> None:
    for kind, others in SAME_AS.items():
        same = (namesakes[other] for other in others if other in namesakes and not namesakes[other].usual)
        if kind in namesakes and not namesakes[kind].usual and (usual := next(same, None)):
            namesakes[kind].become(usual)


def _join_spellings(things: Iterable[Thing]) -> None:
    """Accents, hyphens and an article make no difference within a kind. A listed spelling is preferred."""
    spellings = defaultdict(list)
    for thing in things:
        if thing.usual:
            continue
        if thing.kind not in _WORD_LIKE:
            spellings[thing.kind, fold(thing.name.removeprefix("The ").removeprefix("the "))].append(thing)
        elif " " in thing.name or "-" in thing.name:
            words = fold_words(thing.name)  # The Iron Horse was no iron horse.
            spellings[thing.kind, words if thing.name.islower() else words.upper()].append(thing)
    for same in spellings.values():
        if len(same) > 1:
            same.sort(key=lambda each: (-each.standing, each.name[:4] != "The ", -each.fame, each.name))
            for other in same[1:]:
                if not _differ(same[0], other):
                    other.become(same[0])


def _differ(one: Thing, other: Thing) -> bool:
    """Invisible Man and The Invisible Man have different authors, and make-up is not to make up."""
    if one.facts and other.facts:
        return one.facts.keys() != other.facts.keys()
    has_senses = one.kind in _WORD_LIKE and one.synsets and other.synsets
    return bool(has_senses) and set(one.synsets).isdisjoint(other.synsets)


def _ranked(namesakes: Namesakes) -> list[Thing]:
    """The best known first. The spelling's own sets, such as `surname`, join it unless they outshine it."""

    def prominence(thing: Thing) -> float:
        return thing.standing + _LISTED if thing.standing else thing.fame

    things = [each for each in namesakes.values() if not each.usual or each.itself.name != each.name]
    things.sort(
        key=lambda each: (-prominence(each), _PRECEDENCE.get(each.kind.partition(":")[0], len(KINDS)))
    )
    spelling = namesakes.get(NO_KIND)
    if not spelling or spelling.usual or len(things) < 2:
        return things
    things.remove(spelling)
    outshines = max(spelling.standing, spelling.fame) > max(things[0].standing, things[0].fame) + _AS_FAMOUS
    if things[0].usual or (outshines and things[0].kind not in _NEVER_OUTSHONE):
        return [spelling, *things]
    spelling.become(things[0])
    return things
