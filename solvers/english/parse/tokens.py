"""Pasted text as sentences of tokens, whatever its quotes, dashes and line breaks."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from db.text.letters import fold_words
from db.text.nouns import singular, word_set
from solvers.english.vocabulary import DOUBTFUL, IDLE, NEGATIONS, OF_WORDPLAY, SMALL, STEPS, Glossary, stems

_LONGEST_SENTENCE = 70  # Tokens. The work of parsing grows faster than this does.
_LONGEST_REQUEST = 16
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty"""
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_NUMBER_OF, _ORDINAL_OF = dict(zip(_NUMBERS.split(), count())), dict(zip(_ORDINALS.split(), count(1)))
_STARTERS = SMALL | OF_WORDPLAY | DOUBTFUL | {"now", "think"}
_AFTER_LETTERS = word_set("""
    's after and anywhere as at becomes before but by fifth first for fourth from in inside instead into
    is last near nor not on or plus second somewhere that third to which with would""")
_CLITICS = {"s": "'s", "": "'s", "ll": "will", "d": "would", "re": "are", "ve": "have", "m": "am"}
_SIGNS = {"+": "plus", "&": "and", "=": "is", "/": "or"}
_SIGNS |= {"w/o": "without", "w/": "with", "->": "into", "→": "into"}
_IDIOMS = {"spelling bee": "spellingbee", "words with friends": "scrabble", "wordscapes": "scrabble"}
_IDIOMS |= dict.fromkeys(
    ["for me", "if possible", "of course", "i know that", "i know", "i believe", "so far", "at all"], "please"
)
_BLANK = r"(?:_+|\[?blank\]?)"
# Three letters or more, in one case. The first of "a t and p" is an article.
_SERIES = r"""x(?:(?:\ x){2,}|(?:,\ ?x){2,})(?:,?\ (?:and|n?or)\ x\b(?!\ x\b))?
            | (?!a\ )x,?\ x,?\ (?:and|n?or)\ x\b(?!\ x\b)"""
_SQUARE = r"(?:[_?*-]|blank)"
_TOKEN = re.compile(
    rf"""["“]?(?P<form>{_BLANK}(?:\s+[a-z]{{2,4}})+\s+{_BLANK})(?![\w?])
      | (?<!\w)(?:["“„](?P<quoted>[^\s"“”][^"“”]{{0,299}})["”]
                 |['‘](?P<single>[^\s'‘’](?:[^'‘’]|['’](?=\w)){{0,199}})['’](?!\w))
      | [(\[]\s*(?P<lengths>[1-9]\d?(?:\s*[,\s-]\s*[1-9]\d?){{0,9}})\s*[)\]]
      | (?<![\w'’?.])(?=(?:[a-z]\ )*{_SQUARE}(?:\ |$))
            (?P<spaced>(?:{_SQUARE}|[a-z])(?:\ (?:{_SQUARE}|[a-z])){{2,}})(?![\w'’]|\?\S)
      | (?<![\w'’-])(?P<series>(?-i:{_SERIES.replace("x", "[a-z]")}|{_SERIES.replace("x", "[A-Z]")}))
            (?![\w'’_*-]|\?\w)
      | (?P<short>\b(?:(?-i:(?:[A-Z]\.){{2,}})(?![.\w]) | (?:u\.s\.a|u\.s|u\.k|e\.g|i\.e|[ap]\.m)\b\.?
                     | (?:mrs?|ms|dr|st|jr|mt|vs|etc)\.))
      | (?P<spelled>\b[a-z](?:-[a-z])+\b(?!-))
      | (?<![\w'’"”)])(?P<pattern>
            (?=[a-z]*[?_*][?_*a-z]|[?_*]|[a-z]+[_*])[a-z?_*]*[a-z][a-z?_*]* | [?_]{{2,}}(?![\w?])
          | (?![a-z]{{3,}}(?:\.|\.{{3}}|--)(?:[a-z]{{3}}|[^a-z.-]|$)
               |[a-z]+\.{{3}}(?![a-z.])|-[a-z]+(?![a-z-]))
            (?:(?=[a-z]*\.[a-z.])[a-z.]*[a-z][a-z.]* | (?=-|[a-z-]*--)[a-z-]*[a-z][a-z-]*))
      | \b(?P<idiom>{"|".join(_IDIOMS).replace(" ", "[ ]")})\b
      | (?P<sign>w/o\b|w/|->|[+&=/→]|(?<=\d)[-–](?=\d))
      | (?P<word>\d+(?:st|nd|rd|th)[\s-]century|\d[\d,]{{4,}}|[^\W_]+)
      | (?<=[\w"”'’])['’](?P<clitic>(?:s|ll|d|re|ve|t|m)\b|(?<=[a-z]{{2}}s.)(?=\ [a-z]))
      | (?P<pause>\.\.\.|[,;:()\[\]—–…]|--|\s-\s)
      | (?P<stop>[.?!]|\n\s*\n)""",
    re.VERBOSE | re.IGNORECASE,
)
_WHOLLY_QUOTED = re.compile(r"""\W*?["“]([^"“”]{30,})["”]\s*""")
_RUN_TOGETHER = re.compile(r"(do|does|is|are|has|have|can|wo|ca)(?:nt|(?<=can)not)|(what|that)s")


class Token(NamedTuple):
    word: str  # In lower case, and empty if the token stands only for its letters.
    start: int
    end: int
    pause: str  # The comma, dash or the like that stands before it.
    keys: dict[str, Any]  # Each terminal of the grammar that it matches, with the value that it gives.
    in_prose: bool = False  # The text is long, and written with care.

    @property
    def kind(self) -> str:
        """How much is lost if it goes unread."""
        if self.word in NEGATIONS:
            return "negation"
        if self.word in SMALL or self.word in IDLE:
            return "idle" if self.word in IDLE else "small"
        is_exact = not self.word or not self.keys.keys().isdisjoint(("NUMBER", "ORDINAL", "LETTER"))
        is_a_name = "CAPITAL" in self.keys and self.in_prose and not self.pause and not self.is_vital
        return "wordplay" if is_exact or (self.word in OF_WORDPLAY and not is_a_name) else "plain"

    @property
    def is_of_a_step(self) -> bool:
        return self.kind == "wordplay" or not stems(self.word).isdisjoint(STEPS)

    @property
    def given(self) -> str:
        """The text that it quotes or sets in capitals, unless that is a letter or two."""
        text: str = self.keys.get("QUOTED") or self.keys.get("CAPITALS") or ""
        return text if text[2:] else ""

    @property
    def is_vital(self) -> bool:
        """Chat and examples seldom hold it."""
        given = ("PATTERN", "SERIES", "LENGTHS", *(() if self.in_prose else ("QUOTED", "JUMBLE")))
        return self.word in ("wordle", "spellingbee", "pangram") or not self.keys.keys().isdisjoint(given)


def glossed(token: Token, glossary: Glossary) -> Token:
    is_own = any(singular(token.word) in map(singular, each.lower().split("_")) for each in glossary.own_sets)
    found = {
        "NOUN": is_own or token.word in glossary.nouns,
        "JUMBLE": token.word in glossary.unknown and not is_own,
    }
    return token._replace(keys=token.keys | {key: token.word for key in found if found[key]})


def sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for token in tokens:
        if sentence and (token.pause == "." or len(sentence) >= _LONGEST_SENTENCE):
            yield sentence
            sentence = []
        sentence.append(token)
    if sentence:
        yield sentence


def tokens_of(text: str, start: int = 0) -> list[Token]:
    start, end = quoted.span(1) if (quoted := _WHOLLY_QUOTED.fullmatch(text)) else (start, len(text))
    is_shouted = not re.search("[a-z]", text)
    tokens: list[Token] = []
    pause = "."
    for match in _TOKEN.finditer(text, start, end):
        kind = match.lastgroup or ""
        written = match[kind]
        if kind in ("pause", "stop"):
            pause = "." if kind == "stop" or pause == "." else written.strip()
            continue
        before = tokens[-1].word if tokens else ""
        if tokens and text[tokens[-1].end - 1] == "." and written.istitle() and written.lower() in _STARTERS:
            pause = "."  # An abbreviation's stop ends a sentence too.
        if kind == "clitic" and written.lower() == "t" and tokens:  # "Don't" is "do not".
            verb = {"can": "can", "won": "will"}.get(before, before[:-1])
            tokens[-1] = tokens[-1]._replace(word=verb, keys=_keys(verb))
        for word, keys in _read(kind, written.lower() if is_shouted else written, before):
            keys = keys if pause != "." else {key: keys[key] for key in keys if key != "CAPITAL"}
            tokens.append(Token(word, *match.span(), pause, _keys(word) | keys))
            pause = ""
        if kind in ("quoted", "single") and "PATTERN" not in (tokens[-1].keys if tokens else ()):
            pause = {".": ".", "?": ".", "!": ".", ",": ","}.get(written[-1], pause)
    in_prose = len(tokens) > _LONGEST_REQUEST and not text.islower()
    return [
        each._replace(in_prose=in_prose, keys={key: each.keys[key] for key in each.keys.keys() - unmeant})
        for at, each in enumerate(tokens)
        for unmeant in [{"LETTER", "CAPITALS"} if _is_no_letter(tokens, at) else set()]
    ]


def _is_no_letter(tokens: list[Token], at: int) -> bool:
    """ "A" and "I" are mostly words."""
    token, after = tokens[at], tokens[at + 1 : at + 2]
    if token.word not in ("a", "i") or not after or after[0].pause or after[0].word in _AFTER_LETTERS:
        return False
    is_in_a_row = "LETTER" in after[0].keys and ("CAPITALS" in token.keys) == ("CAPITALS" in after[0].keys)
    is_introduced = at and not token.pause and tokens[at - 1].word in ("an", "the", "letter", "no", "one")
    return not (is_introduced or is_in_a_row or (token.word == "a" and "CAPITAL" in token.keys))


def _read(kind: str, written: str, before: str) -> list[tuple[str, dict[str, Any]]]:
    """The words of one match, each with the keys that come from how it is written."""
    lower, folded = written.lower(), fold_words(written)
    match kind:
        case "quoted" | "single" if re.search(r"_|\bblank\b|[?*]\S|^\S*[?*]$|\S\.\S\S*[^.]$", lower):
            return _read("form" if re.search(rf"(^| ){_BLANK}( |\W*$)", lower) else "pattern", written, "")
        case "quoted" | "single":
            letters = folded.replace(" ", "") if re.fullmatch(r"\w( \w)+", folded) else folded
            return [("", {"QUOTED": letters} | _letter(letters))] if letters else []
        case "form" if re.search("[a-z]{2}|^[ai] __", lower.replace("blank", "")):
            words = re.findall(r"[a-z]+|_+", lower.replace("blank", "_"))
            return [("", {"PATTERN": " ".join("*" if "_" in word else word for word in words)})]
        case "pattern" if re.fullmatch(r"[a-z]{4,}\?+", lower):  # As in "anyone??".
            return _read("word", written.rstrip("?"), before)
        case "pattern" | "spaced" | "form":
            lower = lower.removesuffix("?") if "_" in lower else lower
            blanks = re.sub(
                "[_.-]", "?", lower if kind == "pattern" else lower.replace(" ", "").replace("blank", "_")
            )
            return [("", {"PATTERN": re.sub("[^a-z?* ]", "", blanks)})]
        case "series":
            letters = "".join(each for each in folded.split() if len(each) == 1)
            return [("", {"CHOICE" if "or " in lower else "SERIES": letters})]
        case "spelled":
            return [("", {"QUOTED": folded.replace(" ", ""), "DASHED": lower.replace("-", "?")})]
        case "lengths":
            return [("", {"LENGTHS": tuple(map(int, re.findall(r"\d+", written)))})]
        case "clitic":
            is_verb = lower == "s" and before in ("it", "that", "what", "who", "here", "there", "he", "she")
            return [("is" if is_verb else _CLITICS.get(lower, "not"), {})]
        case "idiom":
            return [(_IDIOMS[lower], {})]
        case "sign":
            return [(_SIGNS.get(lower, "to"), {})]
    word = folded if "century" in lower else folded.replace(" ", "")
    if joined := _RUN_TOGETHER.fullmatch(word):
        return [(joined[2], {}), ("is", {})] if joined[2] else [("do", {}), ("not", {})]
    keys: dict[str, Any] = _letter(written[0].lower() if re.fullmatch("[A-Z]s", written) else word)
    keys |= {"CAPITAL": word} if written[0].isupper() else {}
    if written.isupper() and word.isalpha() and not ("." in written and word in ("us", "usa", "uk")):
        keys["CAPITALS"] = word
        if len(word) > 1 and word in SMALL and word != "us":  # IT is no pronoun.
            word = ""
    return [(word, keys)] if word or keys else []


def _letter(text: str) -> dict[str, Any]:
    return {"LETTER": text} if len(text) == 1 and text.isalpha() else {}


def _keys(word: str) -> dict[str, Any]:
    keys: dict[str, Any] = {"ANY": word, word: word} | {f"{stem}~": stem for stem in stems(word)}
    if word in _NUMBER_OF or (word.isdecimal() and len(word) < 4):
        keys["NUMBER"] = _NUMBER_OF[word] if word in _NUMBER_OF else int(word)
    if word in _ORDINAL_OF or re.fullmatch(r"[1-9]\d?(st|nd|rd|th)", word):
        keys["ORDINAL"] = _ORDINAL_OF.get(word) or int(word[:-2])
    if re.fullmatch(
        r"\w{2,}ed|put|read|cut|set|split|said|spelt|made|struck|kept|meant|\w+[dkt]en|found|seen|worn", word
    ):
        keys["PAST"] = word
    return keys | ({"ING": word} if word.endswith("ing") else {})
