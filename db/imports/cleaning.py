"""A file's text, less all that stands around its entries."""

import re

from db.imports.cells import NO_DELIMITER
from db.imports.comments import without_comments
from db.imports.definitions import without_definitions
from db.imports.layout import layout_of
from db.imports.markup import without_markup
from db.imports.records import Report
from db.imports.titles import note_doubtful_title, without_title

# A terminal's codes: colours and moves, links and window titles, and the short ones.
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\r\n]*\a?|[ -/]*[0-~])")
_FENCE = re.compile(r"(?m)^```\w*(?=\s*$)")


def bare_entries(
    text: str, suffix: str, set_name: str, column: str | None, delimiter: str | None, report: Report
) -> str:
    if "\x1b" in text:
        text = _ESCAPE.sub("", text)
    if "```" in text[:1000]:  # As pasted from a chat or a Markdown page.
        text = _FENCE.sub("", text)
    text = without_comments(text, report)
    layout = None if column else layout_of(text, suffix, set_name, None, delimiter)
    if layout is None or layout.name_columns != (0,) or (layout.header and len(layout.header.cells) > 1):
        return without_markup(text, suffix, delimiter, report)  # A table's layout accounts for the rest.
    if not layout.header:
        text = without_title(text, set_name, layout.first_line, report)
    text = without_markup(text, suffix, delimiter, report)
    if delimiter != NO_DELIMITER and (delimiter or suffix != ".csv"):  # There, a mark may lie within quotes.
        text = without_definitions(text, delimiter, report)
    if not layout.header:
        note_doubtful_title(text, set_name, report)
    return text
