"""The names that the files in labels/ point at on the saved pages. Nothing here uses the extractor."""

import gzip
import hashlib
import re
import tomllib
from pathlib import Path

import lxml.html

_BOXES = " or ".join(
    f"contains(@class, '{name}')" for name in ("navbox", "infobox", "toc", "reference", "mbox", "sidebar")
)
_IN_BODY = f"not(ancestor-or-self::*[self::div or self::table or self::ol][{_BOXES}])"
_OUTERMOST = "not(ancestor::li or ancestor::dd or ancestor::table[contains(@class, 'wikitable')])"
_UNSEEN = (
    "//style | //sup | //span[contains(translate(@style, ' ', ''), 'display:none')"
    " or contains(@class, 'sortkey') or contains(@class, 'flagicon') or contains(@class, 'editsection')]"
)
_END_IN_CELL = re.compile(r"\n| [(\[]| [–—] ")
_END_IN_BULLET = re.compile(r"\n|[(\[;:—]|,(?! [JS]r)| [–-]|[–-] ")


def labels():
    files = sorted(Path(__file__).with_name("labels").glob("*.toml"))
    return {path: label for file in files for path, label in tomllib.loads(file.read_text("utf-8")).items()}


def is_set_aside(path):
    """Whether no rule was tuned on a page. That is half of them, and of those in tables/ half of that."""
    salts = ("13", "second") if path.startswith("tables/") else ("13",)
    return all(hashlib.sha256(f"{salt} {path}".encode()).digest()[0] % 2 == 1 for salt in salts)


def saved_page(shared, path):
    html = gzip.decompress((shared / f"wikipedia/{path}.html.gz").read_bytes())
    if b"<html" not in html[:2000]:  # Some pages were saved without their frame.
        title = path.partition("/")[2].replace("_", " ")
        html = f'<h1 id="firstHeading">{title}</h1><div id="mw-content-text">'.encode() + html
    return html


def blocks(html):
    """The page's tables and outermost lists, in order. Labels count them from 0."""
    root = lxml.html.fromstring(html.decode())
    for unseen in root.xpath(_UNSEEN):
        unseen.drop_tree()
    body = root.xpath("//*[@id='mw-content-text'] | //body")[-1]
    return body.xpath(f"(.//table | .//*[self::ul or self::ol or self::dl][{_OUTERMOST}])[{_IN_BODY}]")


def grid(table):
    """Each row's cells by column, spans resolved."""
    rows = table.xpath("tr | */tr")
    cells = [{} for _ in rows]
    for y, row in enumerate(rows):
        x = 0
        for cell in row.xpath("td | th"):
            while x in cells[y]:
                x += 1
            down, across = (
                int(re.sub(r"\D", "", cell.get(span, "")) or 1) for span in ("rowspan", "colspan")
            )
            for below in cells[y : y + down]:
                below.update(dict.fromkeys(range(x, x + across), cell))
    return cells


def text_of(element):
    parts = [(element.text or "").replace("\n", " ")]
    for child in element:
        if isinstance(child.tag, str) and not (
            element.tag in ("li", "dd") and child.tag in ("ul", "ol", "dl")
        ):
            parts.append(text_of(child) + "\n" * (child.tag in ("br", "p", "div", "li")))
        parts.append((child.tail or "").replace("\n", " "))
    return re.sub(r"[^\S\n]+", " ", "".join(parts))


def numbers(spec):
    """0, 1, 2 and 5 for "0-2,5"."""
    for part in filter(None, spec.split(",")):
        first, _, last = part.partition("-")
        yield from range(int(first), int(last or first) + 1)


def places(html, spec):
    """The bullets and cells that a label such as "3-9 12:0,2:links" names, each with how to read it."""
    found = blocks(html)
    for part in spec.split():
        where, columns, how = [*part.split(":"), "", ""][:3]
        for block in (found[number] for number in numbers(where)):
            if block.tag == "table" and columns:
                rows = [row for row in grid(block) if any(cell.tag == "td" for cell in row.values())]
                cells = (
                    row.get(x)
                    for row in rows
                    for x in numbers(columns)
                    if row.get(x - 2, 0) is not row.get(x)
                )
                for cell in dict.fromkeys(cells):
                    if cell is not None and int(cell.get("colspan", "1").strip(";")) < 3:
                        yield cell, how or "line"
            elif block.tag != "table" and not columns:
                yield from ((item, "lead") for item in block.xpath("li | dt | dd/ul/li" if how else ".//li"))


def names_at(place, how):
    text = text_of(place).strip()
    links = [
        name
        for link in place.iter("a")
        if (name := " ".join(text_of(link).split()))
        and name in " ".join(text.split())
        and not link.get("href", "").startswith("#")
    ]
    if how == "links":
        return [name for name in links if not name.isupper()]  # Not the codes of countries.
    if how == "lines":
        return [
            _END_IN_CELL.split(line.strip())[0] for line in text.split("\n") if line.strip()[:1] not in "("
        ]
    if how == "title":
        return [re.split(r", aka |\n| \(", text)[0]]
    if how == "italic":
        return [text_of(title) for title in place.xpath("(.//i)[1]")]
    if how == "quoted":
        return re.findall(r'["“]([^"”]+)["”]', text)[:1]
    opening = (_END_IN_CELL if how == "line" else _END_IN_BULLET).split(text)[0]
    if how != "line" and links and (how == "link" or text.find(links[0]) < len(opening)):
        return links[:1]
    return [opening]


def labelled_names(html, label):
    """The names that a page must give, and those that it may."""
    skipped, optional = (set(numbers(label.get(key, ""))) for key in ("skip", "maybe"))
    words = dict(part.split("=") for part in label.get("words", "").split())
    wanted, allowed = [], []
    for number, (place, how) in enumerate(places(html, label["names"])):
        names = [] if number in skipped else names_at(place, how)
        if spans := words.get(str(number)):
            text = text_of(place).split()
            names = [" ".join(text[at] for at in numbers(span)) for span in spans.split("+")]
        if number in optional:
            text = re.findall(r"[^\s/]+", text_of(place))[:12]
            allowed += [" ".join(text[start:end]) for end in range(13) for start in range(end)]
        else:
            wanted += names
    allowed += [name for place in places(html, label.get("optional", "")) for name in names_at(*place)]
    return [name for name in wanted if any(map(str.isalpha, name)) and name[0] != "#"], allowed
