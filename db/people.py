"""A person's given name and surname."""

_SUFFIXES = {"Jr.", "Sr.", "II", "III", "IV"}


def split_name(name: str, sort_key: str | None = None) -> tuple[str | None, str | None]:
    """The given name and the surname, as spelled in `name`; None for one that the person lacks."""
    words = without_suffix(name).split()
    return words[0], words[-1]


def without_suffix(name: str) -> str:
    """The name less a closing "Jr." or numeral."""
    rest, _, last = name.rpartition(" ")
    return rest.rstrip(",") if rest and last in _SUFFIXES else name
