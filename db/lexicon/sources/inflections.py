"""The inflected forms of a word: from lemminflect's table, then WordNet's exceptions, then by rule."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto

from db.lexicon.sources import irregular, spelling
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
_IN_USE, _COMMON = 1.5, 3.5  # Zipf.
_SHORT_PREFIXES = "de", "re", "un", "up"
_VERB_RULES = {Form.PAST: spelling.with_ed, Form.ING: spelling.with_ing, Form.THIRD_PERSON: spelling.with_s}


class Inflector:
    def __init__(self, zipf: Mapping[str, float]) -> None:
        self._zipf = zipf
        self.listed = _read_table()
        in_table = set(self.listed)
        for part in FILE_NAMES:
            for base, form in irregular_forms(part):
                # Some exceptions only stop WordNet's own stemmer, and list a word as its own form.
                if form != base and (form in zipf or (base, part) not in in_table):
                    known = self.listed.setdefault((base, part), {}).setdefault(_form_of(form, part), [])
                    known += [form] * (form not in known)
        for noun, plurals in irregular.PLURALS.items():
            self.listed[noun, NOUN] = {Form.PLURAL: plurals}

    def forms(self, base: str, part: str) -> Forms:
        if part == NOUN:
            return {Form.PLURAL: self._plurals(base)}
        if part == VERB:
            return self._verb_forms(base)
        return self.listed.get((base, part), {})

    def _plurals(self, noun: str) -> list[str]:
        listed = self.listed.get((noun, NOUN), {}).get(Form.PLURAL, [])
        if noun in irregular.PLURALS:
            return listed
        changed = [plural for plural in listed if plural != noun]
        regular = spelling.with_s(noun)
        plural_already = noun.endswith(("s", "ese")) and not noun.endswith(("ss", "us"))
        if irregular.UNCHANGED_PLURAL.fullmatch(noun):
            return [noun, *(plural for plural in changed if plural in self._zipf and not plural_already)]
        before, head, after = spelling.split_at_head(noun)
        if head != noun and not changed:
            return [before + plural + after for plural in self._plurals(head)] if head else []
        if noun.endswith("man") and not changed:
            men = noun[:-3] + "men"
            is_compound = noun.endswith(("sman", "woman")) or noun[:-3].lower() in self._zipf
            likelier_first = [men, regular] if is_compound else [regular, men]
            return [max(likelier_first, key=lambda plural: self._zipf.get(plural.lower(), 0))]
        if changed:
            is_used = self._zipf.get(regular, 0) > self._zipf.get(changed[0], 0) and noun[-1] != "f"
            return [*changed, regular] if is_used and regular == noun + "s" and len(noun) > 5 else changed
        return [regular] if regular.lower() in self._zipf or not (listed or plural_already) else []

    def _verb_forms(self, verb: str) -> Forms:
        before, head, after = spelling.split_at_verb(verb)
        if head != verb:
            forms = self._verb_forms(head)
            return {form: [before + word + after for word in words] for form, words in forms.items()}
        listed = self.listed.get((verb, VERB), {})
        forms = {form: listed.get(form) or [rule(verb)] for form, rule in _VERB_RULES.items()}
        # The table has a few other forms among its pasts, and "ski'd", whose letters are another word's.
        pasts = [past for past in forms[Form.PAST] if not past.endswith(("ing", "oes", "i'd"))]
        if pasts in ([], [regular := spelling.with_ed(verb)]):
            pasts = self._pasts_as_compound(verb, regular) or [regular]
        if irregular.UNCHANGED_PAST.fullmatch(verb):
            pasts.insert(verb.endswith("run"), verb)
        return forms | {Form.PAST: list(dict.fromkeys(pasts))}

    def _pasts_as_compound(self, verb: str, regular: str) -> list[str]:
        """Those of its last part, if the regular one is hardly used: breastfed, but moonlighted."""
        uses = self._zipf.get(regular, 0)
        return [
            start + past
            for cut in range(2, len(verb) - 2)
            if (start := verb[:cut]) in _SHORT_PREFIXES or (cut > 2 and self._zipf.get(start, 0) > _COMMON)
            for past in self.listed.get((verb[cut:], VERB), {}).get(Form.PAST, ())
            if past != verb[cut:] and uses < _IN_USE and self._zipf.get(start + past, 0) > uses
        ]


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
