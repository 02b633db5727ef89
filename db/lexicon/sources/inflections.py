"""The inflected forms of a word: from lemminflect's table, then WordNet's exceptions, then by rule."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto

from db.lexicon.sources import spelling
from db.lexicon.sources.closed_classes import UNCHANGED_PLURALS
from db.lexicon.sources.wordnet import ADJECTIVE, ADVERB, FILE_NAMES, NOUN, VERB, irregular_forms
from db.packages import lines


class Form(Enum):
    PLURAL = auto()
    PAST = auto()  # participles too
    ING = auto()
    THIRD_PERSON = auto()
    COMPARATIVE = auto()
    SUPERLATIVE = auto()

    __hash__ = object.__hash__  # An Enum's own is slow, and these key a million look-ups.


Forms = dict[Form, list[str]]

_COLUMNS = {
    NOUN: [Form.PLURAL],
    VERB: [Form.PAST, Form.PAST, Form.ING, Form.THIRD_PERSON],
    ADJECTIVE: [Form.COMPARATIVE, Form.SUPERLATIVE],
    ADVERB: [Form.COMPARATIVE, Form.SUPERLATIVE],
}
_VERB_RULES = {Form.PAST: spelling.with_ed, Form.ING: spelling.with_ing, Form.THIRD_PERSON: spelling.with_s}


class Inflector:
    def __init__(self, zipf: Mapping[str, float]) -> None:
        self._zipf = zipf
        self.listed = _read_table()
        for part in FILE_NAMES:
            for base, form in irregular_forms(part):
                # Some exceptions only stop WordNet's own stemmer, and list a word as its own form.
                if form != base and (form in zipf or (base, part) not in self.listed):
                    known = self.listed.setdefault((base, part), {}).setdefault(_form_of(form, part), [])
                    known += [form] * (form not in known)

    def forms(self, base: str, part: str) -> Forms:
        if part == NOUN:
            return {Form.PLURAL: self._plurals(base)}
        if part == VERB:
            return self._verb_forms(base)
        return self.listed.get((base, part), {})

    def _plurals(self, noun: str) -> list[str]:
        listed = self.listed.get((noun, NOUN), {}).get(Form.PLURAL, [])
        changed = [plural for plural in listed if plural != noun]
        if noun in UNCHANGED_PLURALS:
            return [noun, *(plural for plural in changed if plural in self._zipf)]
        before, head, after = spelling.split_at_head(noun)
        if head != noun and not changed:
            return [before + plural + after for plural in self._plurals(head)] if head else []
        if noun.endswith("man") and not changed:
            return [noun[:-3] + "men" if noun[:-3].lower() in self._zipf else noun + "s"]
        regular = spelling.with_s(noun)
        if changed:
            is_used = self._zipf.get(regular, 0) > self._zipf.get(changed[0], 0) and noun[-1] != "f"
            return [*changed, regular] if is_used and regular == noun + "s" and len(noun) > 5 else changed
        plural_already = noun.endswith(("s", "ese")) and not noun.endswith(("ss", "us"))
        return [regular] if regular.lower() in self._zipf or not (listed or plural_already) else []

    def _verb_forms(self, verb: str) -> Forms:
        head, space, rest = verb.partition(" ")
        if space:
            return {
                form: [f"{word} {rest}" for word in words] for form, words in self._verb_forms(head).items()
            }
        listed = self.listed.get((verb, VERB), {})
        return {form: listed.get(form) or [rule(verb)] for form, rule in _VERB_RULES.items()}


def _read_table() -> dict[tuple[str, str], Forms]:
    parts = {name: part for part, name in FILE_NAMES.items()}
    table: dict[tuple[str, str], Forms] = {}
    for line in lines("lemminflect", "resources/infl_lu.csv.gz"):
        base, part, *cells = line.split(",")
        forms: Forms = defaultdict(list)
        for form, cell in zip(_COLUMNS[parts[part]], cells, strict=False):
            forms[form] += [word for word in cell.split("/") if word and word not in forms[form]]
        table[base, parts[part]] = {form: words for form, words in forms.items() if words}
    # The table leaves out this verb, whose past has more forms than it has columns.
    table["be", VERB] = {Form.PAST: ["was", "were", "been"], Form.ING: ["being"], Form.THIRD_PERSON: ["is"]}
    table["person", NOUN] = {Form.PLURAL: ["people", "persons"]}
    return table


def _form_of(word: str, part: str) -> Form:
    """Which form an irregular inflection is: WordNet does not say."""
    if part == NOUN:
        return Form.PLURAL
    if part != VERB:
        return Form.SUPERLATIVE if word.endswith("st") else Form.COMPARATIVE
    if word.endswith("ing"):
        return Form.ING
    return Form.THIRD_PERSON if (word.endswith("s") and word != "was") or word in ("am", "are") else Form.PAST
