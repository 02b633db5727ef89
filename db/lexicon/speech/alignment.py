"""Which letters of a word make which of its phones: the pairing with the fewest oddities."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from db.lexicon.speech.phonetics import VOWELS, without_stress
from db.text.sounds import encode

# A letter, or the letters that make one sound together, and their phones. Silent letters have none.
Pair = tuple[str, str]

# What letters usually say. Only these groups, with their letters doubled or not, say anything together.
_USUAL = """
    a: AE, EY, AA, AH, AO, EH, IH; e: EH, IY, IH, AH, EY; i y: IH, AY, IY, AH, Y; o: AA, OW, AO, AH, UW, UH
    u: AH, UW, UH, W, AH W, Y UW, Y UH, Y AH, Y AH W; b: B; c: K, S, CH, SH; d: D, T, JH; f: F; g: G, JH, ZH
    h: HH; j: JH, Y, HH, ZH; k q: K; l: L, AH L; m: M, AH M; n: N, NG, AH N; p: P; r: R, ER; s: S, Z, SH, ZH
    t: T, CH, SH; v: V; w: W, V; x: K S, G Z, K SH, Z; z: Z, S, ZH, T S
    aa: AA; ae: EY; ai ay: EY, EH, AH, IH; ao: AW; au: AO, AA, AE, AH, AW, OW; aw: AO, AA; ea: IY, EH, EY, IH
    eau: OW, Y UW; ee ie: IY, IH; ei ey: EY, IY, AY, EH, IH; eu ew: UW, Y UW, UH, Y UH, OY; oa: OW, AO
    oi oy: OY, W AA; oo: UW, UH, AH, AO, OW; ou: AW, UW, AH, AO, OW, UH, AA; ow: OW, AW, AA; ui: UW
    ar er ir or ur yr ear eur our: ER; ur: Y ER; ci sci si ti: SH; si: ZH; ti: CH; gi: JH; ch: CH, K, SH
    ck: K; cz tch: CH; dg: JH; gh ph: F; ng: NG; sh sch: SH; th: TH, DH; wh: W, HH W; zh: ZH
"""
_LETTER_NAMES = """
    EY1, B IY1, S IY1, D IY1, IY1, EH1 F, JH IY1, EY1 CH, AY1, JH EY1, K EY1, EH1 L, EH1 M, EH1 N, OW1, P IY1,
    K Y UW1, AA1 R, EH1 S, T IY1, Y UW1, V IY1, D AH1 B AH0 L Y UW0, EH1 K S, W AY1, Z IY1
"""
LETTER_NAMES = dict(zip("abcdefghijklmnopqrstuvwxyz", map(encode, _LETTER_NAMES.split(",")), strict=True))
VOWEL_LETTERS = "aeiouy"
_END = "."  # Follows the letters and the phones.


def align(word: str, sound: str) -> list[Pair]:
    """The pairs join to the word and to its sound. Letters take their phones as early as they can."""
    search = _Search(word, sound)
    return _without_unwritten(search.pairs[::-1]) if search.oddity > 1 else search.pairs[::-1]


def oddity(word: str, sound: str) -> int:
    """0 if each letter says what it usually does, or is a silent e."""
    return _Search(word, sound).oddity


def by_letter(pairs: list[Pair]) -> list[str]:
    """A group's phones go to its first letter."""
    return [each for group, said in pairs for each in (said, *[""] * (len(group) - 1))]


class _Search:
    def __init__(self, word: str, sound: str) -> None:
        self.pairs: list[Pair] = []  # Last first.
        self._letters, self._phones, self._sound = word + _END, without_stress(sound) + _END, sound
        self._usual = _usual_pairs()
        self._failed: dict[tuple[int, int], int] = {}  # The greatest allowance that was too little there.
        self.oddity = 0
        while not self._finishes(0, 0, self.oddity):
            self.oddity += 1

    def _finishes(self, at: int, heard: int, allowance: int) -> bool:
        """Whether the rest of the letters and phones pair off, with no more oddity than is allowed."""
        letters, phones = self._letters, self._phones
        start = letters[at] + phones[heard]
        if start == _END + _END:
            return True
        if self._failed and self._failed.get((at, heard), -1) >= allowance:
            return False
        for group, said in self._usual.get(start, ()):
            if letters.startswith(group, at) and phones.startswith(said, heard):
                stop = heard + len(said)
                if self._finishes(at + len(group), stop, allowance):
                    self.pairs.append((group, self._sound[heard:stop]))
                    return True
        for cost, size, length in self._odd_pairs(at, heard, allowance):
            if cost <= allowance and self._finishes(at + size, heard + length, allowance - cost):
                self.pairs.append((letters[at : at + size], self._sound[heard : heard + length]))
                return True
        self._failed[at, heard] = allowance
        return False

    def _odd_pairs(self, at: int, heard: int, allowance: int) -> Iterator[tuple[int, int, int]]:
        """How odd each is, and how many letters and phones it takes."""
        letters, letter, phone = self._letters, self._letters[at], self._phones[heard]
        if letter == "e" and letters[at - 1] not in "aeiou":
            yield 0, 1, 0
        if allowance and letter != _END:
            if letter in VOWEL_LETTERS and phone in VOWELS:
                yield 1, 1, 1
            if (name := LETTER_NAMES.get(letter)) and self._phones.startswith(without_stress(name), heard):
                yield 1, 1, len(name)
            if letters.startswith("gh", at) and letters[at - 1] in VOWEL_LETTERS:
                yield 1, 2, 0
            yield 1, 1, 0
        if allowance and phone != _END:
            if letter != _END:
                yield 2, 1, 1
            yield 2, 0, 1


def _without_unwritten(pairs: list[Pair]) -> list[Pair]:
    """A phone that no letter stands for joins its neighbour, as the W of "one" does."""
    joined: list[Pair] = []
    for group, said in pairs:
        if joined and not (group and joined[-1][0]):
            joined[-1] = joined[-1][0] + group, joined[-1][1] + said
        else:
            joined.append((group, said))
    return joined


@cache
def _usual_pairs() -> dict[str, list[Pair]]:
    """By their first letter and phone, longest first. The phones have no stress."""
    pairs = set()
    for entry in _USUAL.strip().replace("\n", ";").split(";"):
        groups, _, sounds = entry.partition(":")
        for group in groups.split():
            doubled = {group.replace(letter, letter * 2) for letter in group if letter not in VOWEL_LETTERS}
            for phones in sounds.split(","):
                said = "".join(encode(each + "1" * (each[0] in "AEIOU")) for each in phones.split())
                pairs |= {(each, said) for each in {group, *doubled}}
    found = defaultdict(list)
    for group, said in sorted(pairs, key=lambda pair: (-len(pair[0]), -len(pair[1]), pair)):
        found[group[0] + said[0]].append((group, said))
    return dict(found)
