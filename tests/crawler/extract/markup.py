"""Invented pages, written in a little wikitext and rendered in the site's old markup or today's."""

import re
from html import escape
from urllib.parse import quote

from crawler.extract import read_page
from crawler.titles import url_of

SITE = "https://en.wikipedia.org"


def read(title, wikitext, *, today=False):
    return read_page(render(title, wikitext, today=today), url_of(SITE, title))


def names(title, wikitext):
    """The names on a page, which must be the same in both markups."""
    old, new = read(title, wikitext), read(title, wikitext, today=True)
    assert old == new
    return [entry.name for entry in new.entries]


def render(title, wikitext, *, today=False):
    """Lines are headings, bullets (* # ; :), rows (| or !, with || between cells), HTML or paragraphs.

    A cell may start with attributes and a bar. [[?Title]] is a red link.
    """
    lines = [_inline(line.strip(), today) for line in wikitext.strip().splitlines()]
    body = _blocks(lines, today)
    if today:
        body = re.sub(r"<(td|th|tr|li|i|b|a)\b", lambda tag: f'{tag[0]} id="mw{tag.start()}"', body)
    return page(title, body)


def page(title, body):
    return (
        f'<!DOCTYPE html><html><head><meta charset="UTF-8"><title>{title} - Wikipedia</title>'
        f'<link rel="canonical" href="{url_of(SITE, title)}"></head><body>'
        '<nav><ul><li><a href="/wiki/Main_Page">Main page</a></li></ul></nav>'
        f'<h1 id="firstHeading">{title}</h1>'
        f'<div id="mw-content-text"><div class="mw-parser-output">{body}</div></div></body></html>'
    ).encode()


def _inline(line, today):
    line = re.sub(r"\[\[(\??)([^]|]+)(?:\|([^]]+))?]]", lambda link: _link(*link.groups(), today), line)
    line = re.sub(r"'''(.+?)'''", r"<b>\1</b>", line)
    return re.sub(r"''(.+?)''", r"<i>\1</i>", line)


def _link(red, target, shown, today):
    path = quote(target.replace(" ", "_"), safe=":,()#/")
    if today:
        query = "?action=edit&amp;redlink=1" if red else ""
        attributes = f'rel="mw:WikiLink" href="{SITE}/wiki/{path}{query}"'
    else:
        href = f"/w/index.php?title={path}&amp;action=edit&amp;redlink=1" if red else f"/wiki/{path}"
        attributes = f'href="{href}"'
    return f"<a {attributes}{' class=new' * bool(red)}>{shown or target}</a>"


def _blocks(lines, today):
    html = []
    levels = []
    while lines:
        line = lines[0]
        if heading := re.fullmatch(r"(=+) (.*) =+", line):
            html.append(_heading(len(heading[1]), heading[2], levels, today))
            del lines[0]
        elif line.startswith(("|", "!")):
            html.append(_table(_take(lines, "|!"), today))
        elif line.startswith(("*", "#", ";", ":")):
            html.append(_bullets(_take(lines, ";:" if line[0] in ";:" else line[0])))
        else:
            html.append(line if re.match(r"$|</?(div|ul|table|tr|td|p)\b", line) else f"<p>{line}</p>")
            del lines[0]
    return "\n".join(html) + "</section>" * len(levels)


def _take(lines, marks):
    taken = []
    while lines and lines[0].startswith(tuple(marks)):
        taken.append(lines.pop(0))
    return taken


def _heading(level, text, levels, today):
    edit = '<span class="mw-editsection">[<a href="/w/index.php?action=edit">edit</a>]</span>'
    if not today:
        return f'<h{level}><span class="mw-headline">{text}</span>{edit}</h{level}>'
    closed = "</section>" * sum(outer >= level for outer in levels)
    levels[:] = [*(outer for outer in levels if outer < level), level]
    return f'{closed}<section><div class="mw-heading"><h{level}>{text}</h{level}>{edit}</div>'


def _bullets(lines):
    outer = {"*": "ul", "#": "ol"}.get(lines[0][0], "dl")
    items = []
    while lines:
        line = lines.pop(0)
        nested = []
        while lines and lines[0][1] in "*#":
            nested.append(lines.pop(0)[1:])
        tag = {";": "dt", ":": "dd"}.get(line[0], "li")
        items.append(f"<{tag}>{line[1:].strip()}{_bullets(nested) if nested else ''}</{tag}>")
    return f"<{outer}>{''.join(items)}</{outer}>"


def _table(lines, today):
    rows = "".join(
        f"<tr>{''.join(_cell(cell.strip(), line[0] == '!') for cell in line[1:].split('||'))}</tr>\n"
        for line in lines
    )
    data = escape('{"parts":[{"template":{"wt":"<li>[[List of traps]]</li> <h2>Notes</h2>"}}]}')
    return f'<table class="wikitable"{f" data-mw={data!r}" * today}><tbody>{rows}</tbody></table>'


def _cell(text, is_header):
    attributes, _, content = text.rpartition(" | ")
    tag = "th" if is_header or "scope=" in attributes else "td"
    return f"<{tag} {attributes}>{content}\n</{tag}>"
