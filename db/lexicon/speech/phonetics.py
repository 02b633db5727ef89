"""Sounds: strings of one character a phone (see db.text.sounds), and what the language does with them."""

from db.text.sounds import encode, symbols

ANY_PHONE = " "  # Stands where `*` matched.

_PHONES = {symbol: phone for phone, symbol in symbols().items()}
_BARE = {symbol: phone.rstrip("012") for symbol, phone in _PHONES.items()}
VOWELS = "".join(symbol for symbol, phone in _PHONES.items() if phone[-1].isdigit())
CONSONANTS = "".join(symbol for symbol in _PHONES if symbol not in VOWELS)
PRIMARY = frozenset(symbol for symbol, phone in _PHONES.items() if phone.endswith("1"))
_UNSTRESSED = "".join(symbol for symbol, phone in _PHONES.items() if not phone.endswith(("1", "2")))
_WEAK = encode("AH0 IH0")
_WEAKNESS = {symbol: "120".index(_PHONES[symbol][-1]) + (symbol in _WEAK) for symbol in VOWELS}
_STRESSLESS = str.maketrans({symbol: encode(_BARE[symbol] + "1") for symbol in VOWELS})
_SECONDARY = str.maketrans({symbol: encode(_BARE[symbol] + "2") for symbol in PRIMARY})
_COARSE = bytes.maketrans(  # Bytes translate sooner than text.
    VOWELS.encode(), VOWELS.translate(_STRESSLESS).replace(encode("IH1"), encode("AH1")).encode()
)
_RHYMING = _STRESSLESS | str.maketrans(dict.fromkeys(_WEAK, _WEAK[0]))


def sound_key(sound: str) -> str:
    """Equal for all sounds that are alike, and for a few more: `alike` has the last word."""
    return sound.encode().translate(_COARSE).decode()


def without_stress(sound: str) -> str:
    """Every vowel takes the same stress."""
    return sound.translate(_STRESSLESS)


def without_main_stress(sound: str) -> str:
    return sound.translate(_SECONDARY)


def with_one_main_stress(sound: str) -> str:
    """It goes to the first of the strongest vowels. A sound with no vowel gives ""."""
    vowels = [at for at, phone in enumerate(sound) if phone in VOWELS]
    if not vowels:
        return ""
    at = min(vowels, key=lambda each: _WEAKNESS[sound[each]])
    return sound[:at] + without_stress(sound[at]) + without_main_stress(sound[at + 1 :])


def alike(one: str, other: str) -> bool:
    """Whether two sounds are the same but for stress, with unstressed AH and IH taken as one."""
    return len(one) == len(other) and all(
        ANY_PHONE in (a, b) or _BARE[a] == _BARE[b] or (a in _WEAK and b in _WEAK)
        for a, b in zip(one, other, strict=True)
    )


def rhyme_key(sound: str) -> str | None:
    """The sound from its last stressed vowel on. A weak form, such as "k'n" for "can", has none."""
    head = sound.rstrip(_UNSTRESSED)
    if not head:
        return None
    return head[-1].translate(_STRESSLESS) + sound[len(head) :].translate(_RHYMING)


def opening(sound: str) -> str:
    """The consonants before the first vowel."""
    return sound[: len(sound) - len(after_opening(sound))]


def after_opening(sound: str) -> str:
    return sound.lstrip(CONSONANTS)


def pig_latin(sound: str) -> str:
    return after_opening(sound) + opening(sound) + encode("EY1")


def syllables(sound: str) -> int:
    return sum(map(VOWELS.__contains__, sound))


def phones(sound: str) -> str:
    """Spaced ARPAbet without stress digits."""
    return " ".join(map(_BARE.__getitem__, sound))
