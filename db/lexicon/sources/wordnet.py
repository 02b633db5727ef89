"""WordNet 3.0 in memory.

A synset is one meaning; its lemmas are the spellings that have it; a sense is one lemma of one synset.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from db.packages import lines

NOUN, VERB, ADJECTIVE, ADVERB = "nvar"
FILE_NAMES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adj", ADVERB: "adv"}
_PARTS_BY_DIGIT = dict(zip("12345", "nvara", strict=True))


class Link:
    """WordNet's pointer symbols."""

    BROADER = "@"
    NARROWER = "~"
    INSTANCE_OF = "@i"
    INSTANCE = "~i"
    OPPOSITE = "!"
    SIMILAR = "&"
    SEE_ALSO = "^"
    VERB_GROUP = "$"
    DERIVED = "+"
    PERTAINS_TO = "\\"
    ATTRIBUTE = "="
    PART_OF = "#p"
    TOPIC = ";c"
    REGION = ";r"
    USAGE = ";u"
    USAGE_OF = "-u"


@dataclass(eq=False, slots=True)
class Synset:
    id: int
    part: str  # of speech
    file: str  # the lexicographers' broad class, such as "noun.body"
    lemmas: list[str]
    gloss: str
    definition: str  # the gloss without its examples
    is_instance: bool  # one named thing, such as Paris, and not a kind of thing
    satellite: bool  # an adjective that is a shade of another
    # The symbol, the target, and the two lemmas' positions as hex digits ("0000" for whole synsets).
    links: list[tuple[str, "Synset", str]] = field(default_factory=list, repr=False)

    @property
    def is_place(self) -> bool:
        return self.is_instance and self.file in ("noun.location", "noun.object", "noun.artifact")

    def linked(self, *symbols: str) -> list["Synset"]:
        return [target for symbol, target, _ in self.links if symbol in symbols]


class WordNet:
    def __init__(self) -> None:
        by_offset = _read_synsets()
        self.synsets = list(by_offset.values())
        self.corpus_uses = _read_corpus_uses(by_offset)
        # For each lower-case spelling, its synsets, each with its sense number and its count of tagged uses.
        self.senses: dict[str, dict[Synset, tuple[int, int]]] = defaultdict(dict)
        for line in _lines("index.sense"):
            key, offset, number, count = line.split()
            spelling, _, rest = key.partition("%")
            synset = by_offset[_PARTS_BY_DIGIT[rest[0]] + offset]
            self.senses[spelling.replace("_", " ")][synset] = int(number), int(count)

    def noun(self, reference: str) -> Synset:
        """The synset that a recipe names: "plant 2" is the second noun sense of plant, "bird" the first."""
        spelling, _, number = reference.rpartition(" ")
        if not number.isdigit():
            spelling, number = reference, "1"
        for synset, (rank, _) in self.senses.get(spelling.lower(), {}).items():
            if synset.part == NOUN and rank == int(number):
                return synset
        raise LookupError(f"WordNet has no noun {reference!r}")

    def below(self, references: Iterable[str]) -> set[Synset]:
        """These nouns, with all their kinds and instances."""
        found: set[Synset] = set()
        waiting = [self.noun(reference) for reference in references]
        while waiting:
            if (synset := waiting.pop()) not in found:
                found.add(synset)
                waiting += synset.linked(Link.NARROWER, Link.INSTANCE)
        return found


def irregular_forms(part: str) -> Iterator[tuple[str, str]]:
    """Pairs of a base form and one of its irregular inflections."""
    for line in _lines(f"{FILE_NAMES[part]}.exc"):
        form, *bases = (word.replace("_", " ") for word in line.split())
        for base in bases:
            yield base, form


def _lines(name: str) -> list[str]:
    return lines("wn", f"data/wordnet-3.0/{name}")


def _read_synsets() -> dict[str, Synset]:
    files = dict(line.split()[:2] for line in _lines("lexnames"))
    by_offset: dict[str, Synset] = {}
    pointers = []
    for part, name in FILE_NAMES.items():
        for line in _lines(f"data.{name}"):
            if line.startswith(" "):  # The licence heads each file.
                continue
            head, _, gloss = line.partition(" | ")
            offset, file, kind, size, *rest = head.split()
            end = 2 * int(size, 16)
            # An adjective may end in a mark of where it stands, such as "galore(ip)".
            lemmas = [lemma.partition("(")[0].replace("_", " ") for lemma in rest[:end:2]]
            definition = gloss.partition('"')[0].rstrip(";: ")
            is_instance = Link.INSTANCE_OF in rest
            by_offset[part + offset] = Synset(
                len(by_offset), part, files[file], lemmas, gloss.strip(), definition, is_instance, kind == "s"
            )
            pointers.append(" ".join(rest[end + 1 : end + 1 + 4 * int(rest[end])]))
    for synset, text in zip(by_offset.values(), pointers, strict=True):
        fields = iter(text.split())
        synset.links = [
            (symbol, by_offset[part + offset], ends)
            for symbol, offset, part, ends in zip(fields, fields, fields, fields, strict=True)
        ]
    return by_offset


def _read_corpus_uses(by_offset: dict[str, Synset]) -> dict[Synset, float]:
    """For nouns and verbs, how often the British National Corpus uses any of the synset's lemmas."""
    with_kinds: dict[Synset, float] = defaultdict(float)
    for line in lines("wn", "data/wordnet_ic/ic-bnc.dat")[1:]:
        key, count = line.split()[:2]
        if synset := by_offset.get(key[-1] + key[:-1].zfill(8)):
            with_kinds[synset] = float(count)
    below = Link.NARROWER, Link.INSTANCE
    return {
        synset: max(0, count - sum(with_kinds.get(kind, 0) for kind in synset.linked(*below)))
        for synset, count in with_kinds.items()
    }
