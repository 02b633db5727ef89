"""Pages in today's markup, with nested sections and absolute links, or in the older flat one.

An item of a list is plain text with links written as [[Title]] or [[Title|shown]]. A link whose title
starts with "?" is red. Two apostrophes on each side make italics.
"""

import re
from dataclasses import dataclass, field
from html import escape
from urllib.parse import quote

_LINK = re.compile(r"\[\[(\??)([^|\]]+)(?:\|([^\]]+))?\]\]")
_ITALICS = re.compile(r"''(.+?)''")


@dataclass
class Table:
    headers: list
    rows: list


@dataclass
class ListPage:
    """`sections` maps each heading to bullets, to a Table, or to subsections."""

    sections: dict
    navbox: list = field(default_factory=list)
    old_markup: bool = False


def path_of(title):
    return "/wiki/" + quote(title.replace(" ", "_"), safe=":,()!/#")


def render_list(page, title, origin):
    writer = _Writer(origin, page.old_markup)
    body = f"<p>This is a {escape(title[0].lower() + title[1:])}.</p>" + writer.sections(page.sections, 2)
    if page.navbox:
        links = writer.block([f"[[{link}]]" for link in page.navbox], 2)
        body += f'<div role="navigation" class="navbox">{links}</div>'
    return render_page(title, body, origin)


def render_stub(title, target, origin, *, to_redirect):
    """What the wiki shows for a redirect that it does not follow."""
    href = f"/w/index.php?title={quote(target)}&amp;redirect=no" if to_redirect else path_of(target)
    link = f'<a href="{href}" title="{escape(target)}">{escape(target)}</a>'
    body = f'<div class="redirectMsg"><p>Redirect to:</p><ul class="redirectText"><li>{link}</li></ul></div>'
    return render_page(title, body, origin)


def render_page(title, body, origin):
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="UTF-8"><title>{escape(title)}</title>'
        f'<link rel="canonical" href="{origin}{path_of(title)}"></head>'
        f'<body><h1 id="firstHeading">{escape(title)}</h1>'
        f'<div id="mw-content-text"><div class="mw-parser-output">{body}</div></div></body></html>'
    )


class _Writer:
    def __init__(self, origin, old_markup):
        self.origin = origin
        self.old_markup = old_markup

    def sections(self, sections, level):
        return "".join(self.section(heading, content, level) for heading, content in sections.items())

    def section(self, heading, content, level):
        text, body = escape(heading), self.block(content, level)
        edit = '<span class="mw-editsection">[edit]</span>'
        if self.old_markup:
            return f'<h{level}><span class="mw-headline" id="{text}">{text}</span>{edit}</h{level}>{body}'
        return (
            f'<section data-mw-section-id="{level}"><div class="mw-heading mw-heading{level}">'
            f'<h{level} id="{text}">{text}</h{level}>{edit}</div>{body}</section>'
        )

    def block(self, content, level):
        if isinstance(content, dict):
            return self.sections(content, level + 1)
        if isinstance(content, Table):
            rows = [self.each("th", content.headers), *(self.each("td", row) for row in content.rows)]
            return (
                f'<table class="wikitable sortable"><tbody><tr>{"</tr><tr>".join(rows)}</tr></tbody></table>'
            )
        return f"<ul>{self.each('li', content)}</ul>"

    def each(self, tag, texts):
        return "".join(f"<{tag}>{self.inline(text)}</{tag}>\n" for text in texts)

    def inline(self, text):
        return _LINK.sub(self.link, _ITALICS.sub(r"<i>\1</i>", escape(text, quote=False)))

    def link(self, match):
        red, title, shown = match[1], match[2].replace("&amp;", "&"), match[3] or match[2]
        path = path_of(title)
        if self.old_markup:
            edit = f"/w/index.php?title={path.removeprefix('/wiki/')}&amp;action=edit&amp;redlink=1"
            attributes = f'href="{edit}" class="new"' if red else f'href="{path}"'
        else:
            ending = '?action=edit&amp;redlink=1" class="new' if red else ""
            attributes = f'rel="mw:WikiLink" href="{self.origin}{path}{ending}"'
        return f'<a {attributes} title="{escape(title)}">{shown}</a>'
