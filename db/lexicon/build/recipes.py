"""Filling a built-in set from its recipe. CONTRIBUTING.md explains the keys."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from db.lexicon.build import cities
from db.lexicon.build.fame import Usage
from db.lexicon.build.inventory import OWN, PLAIN, WORDNET, Claim, Inventory
from db.lexicon.build.people import PEOPLE_SETS
from db.lexicon.build.senses import Sense, Senses
from db.lexicon.build.standings import ListedFames
from db.lexicon.build.vocabulary import Inflections
from db.lexicon.sources.closed_classes import FUNCTION_WORDS
from db.lexicon.sources.familiar import Listing, familiar
from db.lexicon.sources.inflections import Form
from db.lexicon.sources.wordnet import NOUN, Link, Synset, WordNet
from db.sets.definitions import definitions, with_wider_sets
from db.sets.namesakes import NO_KIND, kind_of
from db.text.letters import fold

RECIPES = Path(__file__).parents[1] / "recipes.toml"
_DATE = re.compile(r"[ADFJMNOS][a-z]+ \d\d?")  # WordNet calls Halloween "October 31".
_LOOSE = 22  # Points of typicality lost by a member that only loosely belongs.
_GENERIC = 30  # And by the name of the set itself: "animal" is a poor animal.
_FAR_BELOW = 25  # Points of fame. Word counts cannot order the listed names that are this rare in print.
_BUILT_APART = {*PEOPLE_SETS, *cities.SETS, "country", "us_state"}  # Their modules read their familiar lists.


@dataclass(frozen=True)
class Recipe:
    kinds: Sequence[str] = ()
    instances: Sequence[str] = ()
    loosely: Sequence[str] = ()
    files: Sequence[str] = ()
    usages: Sequence[str] = ()
    defined_as: str | None = None
    among: Sequence[str] = ()
    without: Sequence[str] = ()
    capitalised: bool = False
    plurals: bool = False
    lists: Sequence[str] = ()


@dataclass(frozen=True)
class SetBuilder:
    """Follows the recipes, with all that they draw on."""

    wordnet: WordNet
    senses: Senses
    usage: Usage
    inflections: Inflections
    lists: Mapping[str, Sequence[Claim]]
    listed_fames: ListedFames

    def fill(self, inventory: Inventory) -> None:
        """Add the members of every set, by its recipe and from its familiar list."""
        recipes = tomllib.loads(RECIPES.read_text(encoding="utf-8"))
        claims = {name: list(self._claims(Recipe(**recipes.get(name, {})))) for name in definitions()}
        listed = {name: names for name, names in familiar().items() if name not in _BUILT_APART}
        for set_name, its_claims in claims.items():
            for claim in _deferring(set_name, its_claims) if set_name in listed else its_claims:
                inventory.add(set_name, claim)
        for set_name, names in listed.items():
            claimed = {claim.name: claim for claim in sorted(claims[set_name], key=lambda claim: claim.fame)}
            for name, listing in names.items():
                self._add_listed(inventory, set_name, name, listing, claimed.get(name))

    def _add_listed(
        self, inventory: Inventory, set_name: str, name: str, listing: Listing, claim: Claim | None
    ) -> None:
        """A listed name means the thing that the set's recipe took, or else one of the set's own kind."""
        standing, description, usual = listing
        kind = claim.kind if claim else _listed_kind(inventory, set_name, name, description)
        thing, source = inventory.thing(name, kind), claim.source if claim else OWN
        if description and not name.islower() and source != WORDNET:  # A gloss says more.
            thing.describe(standing.fame, description)
        elif set_name != "phrase":
            thing.describe(0, description or set_name.replace("_", " "))
        is_rare = bool(thing.kind) and thing.fame < standing.fame - _FAR_BELOW
        if is_rare or (not thing.synsets and (thing.kind or not thing.fame)):
            thing.fame = max(thing.fame, self.listed_fames.get((set_name, name), standing.fame))
            thing.is_ranked = True
        inventory.add_familiar(set_name, thing, standing, source)
        if name.islower() and (" " in name or "-" in name):
            inventory.add("phrase", Claim(name, inventory.fame[name], PLAIN, source))
        if usual:
            thing.become(inventory.thing(usual, kind))

    def _claims(self, recipe: Recipe) -> Iterator[Claim]:
        for synset, fit in self._synsets(recipe).items():
            for sense in self.senses.of[synset]:
                if recipe.capitalised and not sense.name[0].isupper():
                    continue
                if _DATE.fullmatch(sense.name) or (synset.is_place and self._is_short_for(sense, synset)):
                    continue
                claim = Claim(sense.name, sense.fame, fit - sense.oddness, WORDNET, sense.kind)
                yield claim
                if recipe.plurals:
                    yield from self._usual_plural(claim)
        for name in recipe.lists:
            yield from self.lists[name]

    def _is_short_for(self, sense: Sense, place: Synset) -> bool:
        """Whether a place's name is initials, or a part that mostly means another thing: Mount "Adams"."""
        spelling = sense.name.lower()
        means_more = len(self.wordnet.senses[spelling]) > 1 or spelling in self.usage.surnames
        is_part = any(sense.name in lemma.split() for lemma in place.lemmas if lemma != sense.name)
        return sense.abbreviated or (is_part and means_more)

    def _synsets(self, recipe: Recipe) -> dict[Synset, int]:
        """The synsets that a recipe takes, each with how well it fits."""
        wordnet = self.wordnet
        wants_instances = bool(recipe.instances) and not recipe.kinds
        loose = {synset for synset in wordnet.below(recipe.loosely) if synset.is_instance == wants_instances}
        if recipe.files:
            loose.update(synset for synset in wordnet.synsets if synset.file in recipe.files)
        plain = {synset for synset in wordnet.below(recipe.kinds) if not synset.is_instance}
        plain.update(synset for synset in wordnet.below(recipe.instances) if synset.is_instance)
        for usage in map(wordnet.noun, recipe.usages):
            plain.update(usage.linked(Link.USAGE_OF))
        if recipe.defined_as:
            pattern = re.compile(recipe.defined_as)
            plain.update(
                synset
                for synset in wordnet.below(recipe.among)
                if (synset.is_instance or not wants_instances) and pattern.search(synset.definition)
            )
        fits = dict.fromkeys(loose, PLAIN - _LOOSE) | dict.fromkeys(plain, PLAIN)
        if recipe.kinds:
            fits[wordnet.noun(recipe.kinds[0])] = PLAIN - _GENERIC
        excluded = wordnet.below(recipe.without) | self.senses.cities
        return {synset: fits[synset] for synset in sorted(fits.keys() - excluded, key=lambda each: each.id)}

    def _usual_plural(self, claim: Claim) -> Iterator[Claim]:
        """The plural too, where it is the commoner form: pants, sneakers, oats."""
        zipf = self.usage.zipf
        for form, plural, _ in self.inflections.get((claim.name, NOUN), ()):
            gain = zipf.get(plural, 0) - zipf.get(claim.name, 9)
            if form is Form.PLURAL and 0.1 < gain < 1.5 and plural not in FUNCTION_WORDS:
                yield claim._replace(name=plural, fame=claim.fame + 15 * gain)


def _listed_kind(inventory: Inventory, set_name: str, name: str, description: str) -> str:
    if description.endswith("car model"):  # Unlike a make, it has nothing to do with a brand of its name.
        return "brand: car model"
    is_term = not name.islower() and any(thing.kind == "term" for thing in inventory.namesakes(name))
    return kind_of(set_name) or ("term" if is_term and set_name != "nickname" else NO_KIND)


def _deferring(set_name: str, claims: list[Claim]) -> Iterator[Claim]:
    """The claims as a familiar list leaves them: with no second spelling of its names, and ranked below."""
    lists = [names for name, names in familiar().items() if set_name in with_wider_sets(name)]
    spellings = {fold(name): name for names in lists for name in names}
    for claim in claims:
        if spellings.get(fold(claim.name), claim.name) == claim.name:
            yield claim._replace(passed_over=True)
