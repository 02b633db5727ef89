"""The user's own lists.

files       a file's text, from a path or an address, within the limits of size
lines       its numbered lines, and rewriting them in place
cleaning    the text, less what stands around its entries:
  comments     after "#" or "//"
  titles       above a plain list
  markup       numbers, bullets or flags
  definitions  after each entry
cells       text to rows of cells: the delimiter and the quotes
layout      which rows are title and header, and which columns hold the name and the fame
spelling    a name as it was typed, to the name
facts       the other columns
listing     rows to names, with an account of what was passed over
word_lists  lines with scores, to be filed as packs are
store       names to members of a set, all or nothing
"""

from db.imports.records import ImportedName, Report, Source
from db.imports.store import import_names, import_word_list, remove_imported

__all__ = ["ImportedName", "Report", "Source", "import_names", "import_word_list", "remove_imported"]
