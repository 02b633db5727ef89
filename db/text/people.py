"""A person's given name and surname.

A sort key ("Yao, Ming") says where the surname is, and the name says how it is spelled. Without a key
that fits, the rules read a name as Wikipedia's editors would sort it.
"""

import re

from db.text.letters import NUMERAL, fold
from db.text.nouns import word_set
from db.text.vocabulary import (
    FORMS_OF_ADDRESS,
    HONORIFICS,
    LOOSE_PARTICLES,
    PARTICLES,
    PEERAGE,
    RANKS,
    STYLES,
    SUFFIXES,
    TITLE_WORDS,
)

NameParts = tuple[str | None, str | None]

_NUMERAL = re.compile(NUMERAL.upper())
_ROYAL_NAMES = word_set("""
    Albert Alexander Alfonso Andrew Anne Antiochus Benedict Charles Christian Clement Constantine David Edward
    Elizabeth Eric Frederick Frederik George Gregory Harry Heinrich Henry Innocent James John Leo Louis Mary
    Philip Pius Ptolemy Ramesses Richard Stephen Victoria William""")
_ALSO_MIDDLE_NAMES = word_set("Al Das Della Do Lo Te Ter Bin")
_SPANISH_SURNAME = re.compile(
    r"[A-ZÁ]\w{2,12}[^n]ez|[A-ZÁ]\w{2,12}[íéi]nez|Garc[ií]a|Vargas|D[ií]az|Ruiz|Ortiz"
)
_CHINESE_SURNAMES = word_set("""
    Cai Cao Chen Cheng Deng Ding Dong Du Fan Fang Feng Fu Gao Gong Gu Guo Han He Hu Hua Huang Jia Jiang Jin Li
    Liang Liao Lin Liu Lu Luo Ma Mao Meng Pan Peng Qian Qin Qiu Ren Shen Shi Sima Song Su Sun Tan Tang Tian
    Wang Wei Wen Wu Xi Xia Xiao Xie Xu Xue Yan Yang Yao Ye Yu Yuan Zeng Zhang Zhao Zheng Zhou Zhu Zhuge""")
_PINYIN = re.compile(
    r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])(?:[iu]?(?:ang?|a[io]?)|i?ong|eng?|ei?|ou|i(?:ng?|[eu])?|u[eino]?)"
    r"|bo|mo|'?an|'?en){1,2}"
)
_KOREAN_SURNAMES = word_set("""
    Ahn Bae Ban Bong Chang Chiang Cho Choi Chun Chung Hong Hwang Jang Jeon Jeong Jo Jung Kang Kim Ko Kwon Lee
    Lim Moon Oh Park Roh Ryu Seo Shin Son Tsai Wong Yi Yoo Yoon Yun""")
_JOINED_SYLLABLES = re.compile(r"[A-Z][a-z]{0,5}-[a-z]{1,6}")
_VIETNAMESE_SURNAMES = word_set(
    "Nguyen Nguyễn Tran Trần Pham Phạm Phan Lê Ngo Ngô Võ Vo Ho Hồ Hoàng Đặng Bùi"
)
_FAMILY_NAMES = _CHINESE_SURNAMES | _KOREAN_SURNAMES | _VIETNAMESE_SURNAMES
_NEEDS_THOUGHT = HONORIFICS | RANKS | _FAMILY_NAMES
_ASIDE = re.compile(r'\([^()]*\)|"[^"]*"|“[^“”]*”')
_HONOUR = re.compile(r"[A-Z]{2,5}|(?:[A-Z]\.){2,4}|(?:Bt|Kt|Esq|Ph\.?D|[DM]Phil)\.?")
_LEADING_WORD = re.compile(r"([A-Za-z]+)[. -]+")
_SUFFIXES = SUFFIXES | word_set(
    "JR JR. SR SR. JNR SNR jr jr. sr sr. jnr snr ii iii iv 2nd 3rd 4th 2ND 3RD 4TH"
)
_CREDENTIALS_OR_NAMES = word_set("""
    AIA BA BED BENG CA DO EA EDD ESQUIRE FAIA MA MBA MED MENG OBE OD OM OT PA PE PENG""")
_CREDENTIALS = _CREDENTIALS_OR_NAMES | word_set("""
    APRN BARCH BBA BCOM BFA BMUS BPHIL BS BSC BSN CBE CENG CFA CFP CISSP CMA CNA CPA CRNA DBA DBE DC DD
    DDS DIPED DL DLITT DMD DMUS DNP DPHIL DPT DSC DSO DVM ESQ FAAP FACC FACP FACS FCA FRCP FRCS FRS FRSA
    FRSE FRSL FSA HONS JD JP KBE KC LCSW LLB LLD LLM LPN MBBS MBE MD MDIV MFA MLITT MMUS MP MPA MPH MPHIL
    MRES MS MSC MSN MSW NP PGCE PHARMD PHD PMP PSYD PT QC RD RN SCD THD VC""")
# The shapes of credentials that are not listed.
_ABBREVIATION = re.compile(r"[A-Z]{3,5}|[A-Z]{2,5}[a-z]{1,4}")
_UNLIKE_A_NAME = re.compile(r"[B-DF-HJ-NP-TV-XZ]{3,6}|[BMD][A-Z][a-z]{1,4}")  # "LMFT", "BTech"
_PREFIX = re.compile(r"\w{1,4}[-'’]")


def split_name(name: str, sort_key: str | None = None) -> NameParts:
    """The given name and the surname, as spelled in `name`; None for one that the person lacks."""
    name = without_credentials(name)
    words = name.split()
    if len(words) == 2:
        first, last = words
        if sort_key == f"{last}, {first}" and first not in _NEEDS_THOUGHT:
            return first, last
        plain = first.isalpha() and last.isalpha() and first not in _NEEDS_THOUGHT
        if plain and not sort_key and not last.isupper() and last not in _SUFFIXES:
            return first, last
    return (_split_by_key(name, sort_key) if sort_key else None) or _split_by_rule(name)


def without_suffix(name: str) -> str:
    """The name less a closing "Jr." or numeral."""
    words = name.split()
    kept = _before_suffixes(words)
    return name if len(kept) == len(words) else " ".join(kept).rstrip(",")


def without_credentials(name: str) -> str:
    """ "Vic Wren" for "Vic Wren, BSc, CPA". A "Jr." is part of the name, and stays."""
    last = name.rpartition(" ")[2]
    if last.istitle() and last.isalpha() and last.upper() not in _CREDENTIALS:
        return name
    words = name.replace("Ph. D", "Ph.D").split()
    end = len(words)
    while end > 1 and _is_credential(words[end - 1].rstrip(","), words[: end - 1]):
        end -= 1
    return name if end == len(words) else " ".join(words[:end]).rstrip(",")


def without_honorifics(name: str) -> str:
    """ "Ann Lee" for "The Rt Hon. Ann Lee KCB". Dr. Dre and Fuse ODG stay: one word would be left."""
    bare = name
    position = 0
    while (word := _LEADING_WORD.match(name, position)) and word[1].lower() in TITLE_WORDS:
        position = word.end()
        if word[1] in FORMS_OF_ADDRESS and " " in (rest := name[position:]) and rest[0].isupper():
            bare = rest
    while True:
        rest, _, last = bare.rpartition(" ")
        if " " not in rest or not _HONOUR.fullmatch(last) or _NUMERAL.fullmatch(last) or rest.isupper():
            return bare
        bare = rest.rstrip(",")


def in_natural_order(name: str, article: str | None) -> str | None:
    """ "Abraham Lincoln" for "Lincoln, Abraham", or None if the name is not written surname first."""
    if ", " not in name or name == article:
        return None
    surname, *others = name.split(", ")
    if others in (["JR"], ["SR"]) and " " not in surname:  # Initials
        return f"{others[0]} {surname}"
    given = [part for part in others if not is_suffix(part)]
    if len(given) != 1 or given[0].islower() or is_title(given[0].split()):
        return None
    family = _before_suffixes(surname.split())
    if len([word for word in family if word.lower() not in PARTICLES]) > 2:
        return None
    forenames, _, last = given[0].rpartition(" ")
    is_suffixed = forenames and (last in _SUFFIXES or last in ("II", "III", "IV"))  # A "V" is an initial.
    words = [forenames, surname, last] if is_suffixed else [*given, surname]
    return " ".join([*words, *filter(is_suffix, others)])


def is_suffix(word: str) -> bool:
    return word in _SUFFIXES or (word.isupper() and _NUMERAL.fullmatch(word) is not None)


def is_title(words: list[str]) -> bool:
    """Whether what follows a name's comma is a title, such as "1st Baron Kelvin"."""
    return len(words) > 1 and ("of" in words or not PEERAGE.isdisjoint(map(str.capitalize, words)))


def _is_credential(word: str, before: list[str]) -> bool:
    """Letters that could be a name or initials need a whole name before them, and must stand out from it."""
    letters = re.split("[-/®]", word.replace(".", ""))[0]  # "PA-C", "MD/PhD"
    is_listed = letters.upper() in _CREDENTIALS
    is_never_name = is_listed and letters.upper() not in _CREDENTIALS_OR_NAMES
    after_comma = before[-1].endswith(",")
    if len(before) == 1 or (len(before) == 2 and after_comma and before[0].lower() in LOOSE_PARTICLES):
        return is_listed and len(letters) > 2 and (is_never_name or len(before) == 2)  # "Van Dyke, JD"
    if is_never_name or letters in ("MBA", "OBE"):
        return True
    if letters.istitle() or is_suffix(letters):
        return False
    stands_out = not letters.islower() and not "".join(before).isupper()
    if is_listed:
        return stands_out or after_comma or "." in word
    is_abbreviation = after_comma and stands_out and _ABBREVIATION.fullmatch(letters)
    return bool(is_abbreviation or _UNLIKE_A_NAME.fullmatch(letters))


def _before_suffixes(words: list[str]) -> list[str]:
    end = len(words)
    while end > 1 and is_suffix(words[end - 1].rstrip(",")):
        if words[end - 1] == "X" and _ROYAL_NAMES.isdisjoint(words[max(end - 3, 0) : end]):
            break  # Malcolm X is not the tenth Malcolm.
        end -= 1
    return words[:end]


def _words(text: str) -> list[str]:
    """The words of a name, less any nickname or remark that it can spare."""
    words = text.split()
    if "".join(words).isalpha():
        return words
    spared = _ASIDE.sub(" ", text).split()
    if len(spared) > 1 or (spared and "(" in text):
        words = spared
    return [word for word in (word.strip('"“”(),') for word in words) if fold(word)]


def _split_by_key(name: str, sort_key: str) -> NameParts | None:
    """None where the key does not point at a surname in the name."""
    family, comma, given = sort_key.partition(",")
    family_words, given_words = _before_suffixes(family.split()), given.replace(",", " ").split()
    words = _words(name)
    if not comma:  # Such a key files Björk and Henry VIII as written. It tells something only if reordered.
        family_words = family_words[:1]
    span = _find(words, fold("".join(family_words)))
    if span is None:
        return None
    start, end, surname = span
    others = [word for word in words[:start] + words[end:] if not is_suffix(word)]
    if not comma and (start == 0 or surname.lower() in PARTICLES or words[0] in RANKS):
        return None
    if not others or (given_words and given_words[0] in RANKS):
        return None  # "Francis, Pope"
    wanted = fold(given_words[0]) if given_words else ""
    names = [word for word in others if word not in HONORIFICS]
    return next((word for word in names if fold(word) == wanted), names[0] if names else None), surname


def _find(words: list[str], letters: str) -> tuple[int, int, str] | None:
    """The last run of words that spells these letters: its start, its end and its text."""
    if not letters:
        return None
    folded = [fold(word) for word in words]
    for start in reversed(range(len(words))):
        spelled = ""
        for end in range(start, min(start + 6, len(words))):
            spelled += folded[end]
            if spelled == letters:
                return start, end + 1, " ".join(words[start : end + 1])
        prefix = _PREFIX.match(words[start])  # Bashar al-Assad is filed under Assad.
        if prefix and fold(rest := words[start][prefix.end() :]) == letters:
            return start, start + 1, rest
    return None


def _split_by_rule(name: str) -> NameParts:
    head, _, tail = name.partition(",")
    words, after_comma = _words(head), _words(tail)
    if not words:
        words, after_comma = after_comma, []
    if not words:
        return None, None
    titled = is_title(after_comma)
    if titled or (after_comma and not is_suffix(after_comma[0])):
        if not titled and len([word for word in words if word.lower() not in PARTICLES]) == 1:
            return after_comma[0], " ".join(words)  # "Lincoln, Abraham"
        if titled and len(words) == 2 and words[0] in RANKS:  # "Prince Arthur, Duke of Connaught"
            return words[1], None
        if titled and len(words) == 1:  # "Alfred, Lord Tennyson", but "Diana, Princess of Wales"
            named = after_comma[0] in ("Lord", "Lady", "Baron") and len(after_comma) == 2
            return words[0], after_comma[1] if named else None
    return _split_words(words)


def _split_words(words: list[str]) -> NameParts:
    start = 0
    while start < len(words) - 1 and words[start] in HONORIFICS:
        start += 1
    honorific, words = words[start - 1] if start else None, words[start:]
    if given := _given_name_alone(words):
        return given, None
    words = _before_suffixes(words)
    if "the" in words[1:]:
        words = words[: words.index("the", 1)]  # Hans Holbein the Younger
    if honorific and words[0] in LOOSE_PARTICLES and len(words) == 2:
        return None, words[1]  # Marquis de Sade
    if len(words) == 1:
        return (None if honorific not in (None, "The") else words[0]), words[0]
    if _family_name_first(words):
        return words[-1], words[0]
    if len(words) > 2 and words[0] in RANKS and words[0] not in ("Earl", "King", "Duke"):
        words = words[1:]
    return words[0], " ".join(words[_surname_start(words) :])


def _given_name_alone(words: list[str]) -> str | None:
    """The name of one who has no surname: Henry V, Pope Francis, Joan of Arc, Alexander the Great."""
    start = 0
    while start < len(words) - 1 and words[start] in RANKS:
        start += 1
    name = words[start:]
    if "of" in name[1:] or (len(name) > 2 and name[1].lower() == "the"):
        return name[0]
    numbered = len(name) > 1 and name[-1] not in _SUFFIXES and len(_before_suffixes(name)) < len(name)
    if start:
        royal = words[start - 1] in STYLES or name[0] in _ROYAL_NAMES
        return name[0] if (numbered and (royal or len(name) == 2)) or (royal and len(name) == 1) else None
    if len(name) > 2 and len(name[1]) > 1 and name[1].isupper() and is_suffix(name[1]):
        return name[0]  # John III Sobieski
    return name[0] if numbered and len(name) == 2 else None


def _family_name_first(words: list[str]) -> bool:
    family, given = words[0], words[1]
    if family not in _FAMILY_NAMES:
        return False
    if len(words) > 2:
        return family in _VIETNAMESE_SURNAMES
    if _JOINED_SYLLABLES.fullmatch(given):
        return True
    return family in _CHINESE_SURNAMES and _PINYIN.fullmatch(given.lower()) is not None


def _surname_start(words: list[str]) -> int:
    start = len(words) - 1
    if start > 2 and words[start - 1] in ("y", "i"):
        return start - 2  # Santiago Ramón y Cajal
    if start > 1 and _SPANISH_SURNAME.fullmatch(words[start - 1]):
        return start - 1
    first_particle = start
    while first_particle > 1 and words[first_particle - 1].lower() in PARTICLES:
        first_particle -= 1
    for index in range(first_particle, start):
        word = words[index]
        if word not in LOOSE_PARTICLES and word not in _ALSO_MIDDLE_NAMES:
            return index - 1 if word == "la" and index > first_particle else index  # Walter de la Mare
    return start
