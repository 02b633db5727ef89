"""The clauses for words that are made from given letters."""

from db.text.letters import fold
from solvers.english.resolve.scene import EQUALS, Clauses
from solvers.language.syntax import Node
from solvers.language.writing import call, chain, gathered, matches, name, node, pattern

_RACKS = ("drawn", "only")


def with_racks(clauses: Clauses, notes: Clauses) -> Clauses:
    """Each letter is used once, unless the wording allows more or names a Spelling Bee's centre."""
    if not any(each.kind in _RACKS for each in clauses):
        return clauses
    middles = [
        each for each in clauses if each.kind == "chain" and name("middle") in each.children[0].children
    ]
    centre = "".join(
        each.children[-1].text for each in (*notes, *middles) if each.kind in ("centre", "chain")
    )
    allowed = {each.kind for each in notes} | ({"reuse"} if centre else set())
    found = []
    for clause in clauses:
        if clause in middles:
            found.append(matches(clause.children[0].children[0], clause.children[2].text))
        elif clause.kind in _RACKS:
            repeats = "reuse" in allowed or (clause.kind == "only" and "once" not in allowed)
            word, rack = clause.children
            found += _drawn(word, rack, centre if repeats else None, clauses)
        else:
            found.append(clause)
    return found


def _drawn(word: Node, rack: Node, centre: str | None, clauses: Clauses) -> Clauses:
    """The longest come first, unless their length is given."""
    if centre is not None and all(each.kind in ("literal", "sum") for each in rack.walk()):
        letters = fold("".join(each.text for each in rack.walk()) + centre)
        return [matches(word, f"^[{''.join(dict.fromkeys(letters))}]+$")]
    some = gathered("sum", [word, pattern("*")])
    drawn = node("either", chain(rack, "~", some), chain(rack, "=", some))
    is_ordered = any(
        each.kind == "order" or each.children[:2] == (call("len", word), EQUALS) for each in clauses
    )
    if is_ordered or word.kind != "member":
        return [drawn]
    return [drawn, node("order", node("sort_key", call("len", word), text="desc"))]
