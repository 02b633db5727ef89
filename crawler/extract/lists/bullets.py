"""The entries of bulleted, numbered and definition lists, and of galleries."""

from collections.abc import Iterator

from crawler.extract.lists.lines import is_labelled, mentions_in_line, person_after_label
from crawler.extract.names.mentions import Context, Mention, entry_of, note_after, sort_key_of
from crawler.extract.page.outline import Block
from crawler.extract.page.text import Element, Text
from crawler.extract.records import ListEntry
from crawler.extract.subject import Kind
from db.text import shapes
from db.text.vocabulary import TAXONOMIC_RANKS

_LISTS = frozenset({"ul", "ol", "dl"})
_TEXT_LIMIT = 180
_MAX_NESTING = 12


def list_entries(block: Block, context: Context) -> list[ListEntry]:
    context = context.under(block.headings)
    found = list(_items(block.element, context, depth=0))
    if context.subject.people and is_labelled(found):
        found = [(person_after_label(mention, text, context), text) for mention, text in found]
    return [
        entry_of(
            mention,
            context,
            note_after(mention, text),
            sort_key_of(mention, text) if text.keys else None,
        )
        for mention, text in found
    ]


def _items(element: Element, context: Context, depth: int) -> Iterator[tuple[Mention, Text]]:
    has_terms = element.tag == "dl" and element.find("dt") is not None
    has_sublists = depth < _MAX_NESTING and next(element.iterdescendants(*_LISTS), None) is not None
    for item in (element,) if element.tag == "li" else element.iterchildren("li", "dt", "dd"):
        tag = item.tag
        if tag == "dd" and has_terms and _is_defined_in_prose(item):
            continue
        children: list[tuple[Mention, Text]] = []
        for sublist in _sublists(item) if has_sublists else ():
            children += _items(sublist, context, depth + 1)
        if tag == "li" or (_is_defined(item, context) if tag == "dt" else not has_terms):
            text = Text(item, _TEXT_LIMIT, with_lists=False)
            mentions = mentions_in_line(text, context)
            if (
                mentions
                and not (children and _is_group_label(mentions[0], text, children, context))
                and not ((depth or tag == "dd") and _is_detail(mentions[0], tag, context, nested=depth > 0))
            ):
                for mention in mentions:
                    yield mention, text
        yield from children


def _is_detail(mention: Mention, tag: str, context: Context, *, nested: bool) -> bool:
    """Whether an indented line only remarks on the list, or gives the works or posts of the person above."""
    if tag == "dd" and not (mention.linked and mention.start < 3):
        return True
    if not (nested and context.subject.people):
        return False
    return mention.italic or shapes.is_role(mention.name) or not shapes.could_be_person(mention.name)


def _sublists(item: Element) -> list[Element]:
    found = []
    for child in item:
        if (tag := child.tag) in _LISTS:
            found.append(child)
        elif tag == "div":
            found += child.iterchildren("ul", "ol")
    return found


def _is_defined(term: Element, context: Context) -> bool:
    """Whether a term has a definition. Editors also use a bare term as a small heading."""
    following = term.getnext()
    if following is None and context.subject.kind is Kind.CHARACTERS:
        following = next(term.iterancestors()).getnext()
        return following is not None and following.tag == "p"
    if following is not None and following.tag == "dt":  # Two terms can share a definition.
        following = following.getnext()
    return following is not None and following.tag == "dd" and _is_defined_in_prose(following)


def _is_defined_in_prose(definition: Element) -> bool:
    return bool(Text(definition, 10, with_lists=False).string.strip())


def _is_group_label(
    mention: Mention, text: Text, children: list[tuple[Mention, Text]], context: Context
) -> bool:
    """Whether a bullet only heads the bullets under it."""
    if context.subject.kind is not Kind.REGIONS and shapes.is_region(mention.article or mention.name):
        return True
    if text.string.rstrip().endswith((":", "–", "-")) and not mention.italic:
        return True
    if text.string.split()[0].strip("†:").lower() in TAXONOMIC_RANKS - context.subject.heads:
        return True
    if mention.italic or note_after(mention, text):
        return False
    return not mention.linked or (
        context.subject.people and len(children) > 1 and shapes.is_full_name(children[0][0].name)
    )
