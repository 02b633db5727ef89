"""Pages made from the layouts in layouts.txt, with the names that each must give."""

import random
from itertools import product
from pathlib import Path

from tests.crawler.extract.markup import render


def _names(firsts, lasts):
    return [f"{first} {last}".strip() for first, last in product(firsts.split(), lasts.split(","))]


_SURNAMES = "Dalby,Lind,Reyes,Voss,Holm,Hale,Marlow,Okafor,Brandt,Quill"
_STEMS = "Alder Birch Cedar Dun Furze Gorse Hemlock Larch Moss Osier Rush Sedge Thorn Vale Wick Yarrow"
_TOWNS = [name.replace(" ", "") for name in _names(_STEMS, "ford,ton,by")]
# The short ones repeat down a column, as kinds do.
CELLS = {
    "person": _names("Ann Hugo Mona Paul Ida Tom Edgar Rita Carl Nora Tavish Zoran Oluf", _SURNAMES),
    "foreigner": _names("Tavish Zoran Oluf Eero Ngozi Ilkka Yiannis Sanjit Ivan", _SURNAMES),
    "thing": _names(_STEMS, "Hollow,Crest,Point,Reach,"),
    "work": _names("Blue Red Tin Salt Long Last", "Harbor,Kite,Moon,Road,Winter,Orchard"),
    "team": _names(_STEMS, "Owls,Rovers,United"),
    "dynasty": ["Oak Owls", "Dallas Cowboys", "Ohio"],
    "city": ["Boston", "Chicago", "Paris", "Sydney", "Dubai", "Milan", "Toronto", *_TOWNS[:4]],
    "bird": [
        "Robin",
        "Eagle",
        "Sparrow",
        "Penguin",
        "Ostrich",
        "Falcon",
        "Pipit",
        "Twite",
        "Serin",
        "Dunlin",
    ],
    "college": [*_names(_STEMS, "Forest,Hall"), "Notre Dame", "Ohio", "Stanford", "Oak State"],
    "town": [*_TOWNS[:4], "Boston", "Paris"],
    "village": _TOWNS,
    "country": ["France", "Peru", "Chad", "Japan", "Kenya", "Italy", "Canada", "Norway", "India"],
    "kind": ["Fire", "Flood", "Heart attack", "Gas explosion"],
    "position": ["Guard", "Center", "Wide Receiver", "Running Back", "Tackle"],
    "code": [f"K{stem[:3].upper()}" for stem in _STEMS.split()],
    "prose": _names(_STEMS, "was rebuilt in stone after the great fire and is still in use as a market"),
    "size": [f"{number} {unit}" for number in range(120, 400, 7) for unit in ("m", "ft")],
    "year": [str(year) for year in range(1950, 1999)],
}


def layouts():
    lines = Path(__file__).with_name("layouts.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def invented_page(layout, rows):
    """The HTML and the label of a page whose first table has so many rows, and any others half as many."""
    subject, _, tables = layout.partition(": ")
    chance = random.Random(f"{layout} {rows}")
    pools = {kind: chance.sample(names, len(names)) * 20 for kind, names in CELLS.items()}
    wanted, lines = [], []
    for number, table in enumerate(tables.split(" // ")):
        columns = [column.split("=") for column in table.split(" | ")]
        stacks = [header.lstrip("*").split(" > ") for header, _ in columns]
        for level in range(-max(map(len, stacks)), 0) if stacks[0] != [""] else ():
            lines.append("! " + " || ".join(stack[level] if len(stack) >= -level else "" for stack in stacks))
        for _ in range(-(-rows // 2) if number else rows):
            cells = []
            for header, kind in columns:
                name = pools[kind.rstrip("?")].pop()
                wanted += [name] * header.startswith("*")
                cell = name if kind.endswith("?") or kind in ("prose", "size", "year") else f"[[{name}]]"
                cells.append(f"''{cell}''" if kind.startswith("work") else cell)
            lines.append("| " + " || ".join(cells))
        lines.append("")
    title = f"List of {subject}"
    return render(title, "\n".join(lines)), {"title": title, "people": False, "names": wanted, "optional": []}
