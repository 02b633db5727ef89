"""Turn a name found in the text into an entry."""

from crawler.extract.mentions import Mention
from crawler.extract.records import Entry
from crawler.extract.text import Text, tidy

NOTE_LIMIT = 100


def entry_of(
    mention: Mention, headings: tuple[str, ...], note: str, sort_key: str | None = None, column: str = ""
) -> Entry:
    if len(note) > NOTE_LIMIT:
        note = note[: NOTE_LIMIT + 1].rpartition(" ")[0]
    section = headings[-1] if headings else ""
    return Entry(
        mention.name,
        mention.article,
        section,
        headings,
        column,
        sort_key,
        mention.fragment,
        mention.italic,
        note,
    )


def note_after(mention: Mention, text: Text) -> str:
    """What the text goes on to say about a name."""
    rest = text.string[mention.end : mention.end + NOTE_LIMIT + 20]
    return rest and tidy(rest).lstrip(' "”,;:.–—-*†‡')
