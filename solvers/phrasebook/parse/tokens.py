"""Pasted text as tokens, whatever its quotes, dashes and line breaks."""

import re
from itertools import count
from typing import NamedTuple

from db.text.letters import fold_words
from db.text.nouns import word_set

STOP = "."
SMALL_WORDS = word_set("""
    . 's a about above after again all along also an and another any are around as at be because been before
    behind being between both but by can could did do does each either else every for from had has have he her
    here him his how i if in inside into is it its itself just many may might more most much must near no not
    of off on once one ones only onto or other others our out over own plus same she should so some someone
    somebody something somewhere such than that the their them then there these they this those through to too
    under up upon us very was we were what when where which while who whom whose will with within without
    would you your""")

_NUMBERS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty"""
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_NUMBER_OF, _ORDINAL_OF = (dict(zip(words.split(), count(1))) for words in (_NUMBERS, _ORDINALS))
_CLITICS = {"s": "'s", "ll": "will", "d": "would", "re": "are", "ve": "have", "m": "am"}
_PRONOUNS = frozenset({"it", "that", "what", "who", "here", "there", "he", "she"})
_TOKEN = re.compile(
    r"""["“]?(?:_{2,}|\[?blank\]?)\s+(?P<joint>[a-z]+)\s+(?:_{2,}|\[?blank\]?)
      | (?<!\w)(?:["“„](?P<quoted>[^\s"“”][^"“”]{0,99})["”]
                 |['‘](?P<single>[^\s'‘’](?:[^'‘’]|['’](?=\w)){0,59})['’](?!\w))
      | [(\[]\s*(?P<lengths>[1-9]\d?(?:\s*[,\s-]\s*[1-9]\d?){0,9})\s*[)\]]
      | (?P<pattern>(?=[a-z]*[?_*][?_*a-z]|[?_*]|[a-z]+[_*])[a-z?_*]*[a-z][a-z?_*]*|^[?_]{2,})
      | (?P<spelled>\b[a-z](?:-[a-z])+\b(?!-))
      | (?P<word>(?:[a-z]\.){2,}|\b(?:mr|mrs|ms|dr|st|jr|mt|vs)\.|[^\W_]+)
      | (?<=[\w"”])['’](?P<clitic>s|ll|d|re|ve|t|m)\b
      | (?P<pause>\.\.\.|[,;:()\[\]—–…]|--|\s-\s)
      | (?P<stop>[.?!]|\n\s*\n)
      | (?P<sign>[+&=])""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS = {"+": "plus", "&": "and", "=": "equals"}
_WHOLLY_QUOTED = re.compile(r"""\s*["“]([^"“”]{30,})["”]\s*""")


class Token(NamedTuple):
    word: str  # In lower case, and empty for what is in quotes.
    written: str
    start: int
    end: int
    pause: str = ""  # The comma, dash or the like that stands before it.
    literal: str = ""  # The letters meant, if it is quoted, spelled out or in capitals.
    lengths: tuple[int, ...] = ()
    joint: str = ""  # The middle word of a form such as "___ and ___".

    @property
    def number(self) -> int | None:
        if self.word.isdecimal():
            return int(self.word) if len(self.word) < 4 else None
        return _NUMBER_OF.get(self.word)

    @property
    def ordinal(self) -> int | None:
        if match := re.fullmatch(r"([1-9]\d?)(?:st|nd|rd|th)", self.word):
            return int(match[1])
        return _ORDINAL_OF.get(self.word)


def tokenize(text: str) -> list[Token]:
    """Every sentence, the last one too, ends in a STOP."""
    start, end = quoted.span(1) if (quoted := _WHOLLY_QUOTED.fullmatch(text)) else (0, len(text))
    shouted = text.isupper() and len(text.split()) > 2
    tokens: list[Token] = []
    pause = ""
    for match in _TOKEN.finditer(text, start, end):
        kind = match.lastgroup or ""
        written = match[kind]
        token = Token("", written, *match.span(), pause)
        pause = ""
        match kind:
            case "pause":
                pause = written
            case "stop":
                _stop(tokens, match.start())
            case "quoted" | "single":
                if literal := fold_words(written):
                    tokens.append(token._replace(literal=literal))
                pause = "," if written.endswith(",") else ""
                if written.endswith((".", "?", "!")):
                    _stop(tokens, match.end())
            case "lengths":
                tokens.append(token._replace(lengths=tuple(map(int, re.findall(r"\d+", written)))))
            case "joint":
                tokens.append(token._replace(joint=written.lower()))
            case "pattern":
                tokens.append(token._replace(word=written.lower().replace("_", "?")))
            case "spelled":
                tokens.append(token._replace(literal=fold_words(written).replace(" ", "")))
            case "clitic" if written.lower() == "t" and tokens:  # "Don't" is "do not".
                verb = {"can": "can", "won": "will"}.get(tokens[-1].word, tokens[-1].word[:-1])
                tokens[-1:] = tokens[-1]._replace(word=verb), token._replace(word="not")
            case "clitic":
                is_verb = written.lower() == "s" and tokens and tokens[-1].word in _PRONOUNS
                tokens.append(token._replace(word="is" if is_verb else _CLITICS.get(written.lower(), "")))
            case "sign":
                tokens.append(token._replace(word=_SIGNS[written]))
            case _ if word := fold_words(written).replace(" ", ""):
                literal = _capitals(written, word, shouted)
                is_only_letters = len(literal) > 1 and word in SMALL_WORDS - {"us"}  # IT is no pronoun.
                tokens.append(token._replace(word="" if is_only_letters else word, literal=literal))
    _stop(tokens, end)
    return tokens


def _stop(tokens: list[Token], place: int) -> None:
    if tokens and tokens[-1].word != STOP:
        tokens.append(Token(STOP, STOP, place, place))


def _capitals(written: str, word: str, shouted: bool) -> str:
    """A word in capitals stands for its letters, and so does a letter that is no word."""
    if len(word) == 1 and word.isalpha() and word != "a":
        return word
    return word if written.isupper() and word.isalpha() and not shouted else ""
