"""Cuts a text into the phrases that cover the most of it."""

from typing import NamedTuple

from solvers.phrasebook.parse.matcher import Match, Matcher
from solvers.phrasebook.parse.tokens import STOP

# Each word that a phrase covers gains 1.
_EACH_PHRASE = 0.6  # One long phrase is better than two short ones.
_EACH_DELAY = 0.3  # An outcome most likely follows its step at once, above all if it opens with a mere "for".


class _Path(NamedTuple):
    gain: float
    last: Match | None
    before: "_Path | None"


def phrases(matcher: Matcher, within: range, rule: str = "phrase") -> list[Match]:
    """Some phrases count only while a step awaits its outcome, so the best path is kept for both cases."""
    best: dict[tuple[int, bool], _Path] = {(within.start, False): _Path(0, None, None)}

    def offer(state: tuple[int, bool], path: _Path) -> None:
        if state not in best or path.gain > best[state].gain + 1e-9:
            best[state] = path

    for at in within:
        found = [
            each
            for each in matcher.alternatives(rule, at)
            if each.end <= within.stop and _is_sound(matcher, each)
        ]
        for stepped in (False, True):
            if (path := best.get((at, stepped))) is None:
                continue
            offer((at + 1, stepped), path)
            for match in found:
                gain = match.end - match.start - match.cost - _EACH_PHRASE
                if match.get("after_step"):
                    if not (stepped and path.last):
                        continue
                    between = [token.word for token in matcher.tokens[path.last.end : at]]
                    if STOP in between and not match.get("later"):
                        continue
                    gain = gain / (1 + len(between)) if gain > 1 else gain - _EACH_DELAY * len(between)
                kind = match.get("is")
                awaits = kind == "step" or (stepped and kind not in ("outcome", "opening"))
                offer((match.end, awaits), _Path(path.gain + gain, match, path))
    ends = [best[state] for state in ((within.stop, False), (within.stop, True)) if state in best]
    end: _Path | None = max(ends, key=lambda path: path.gain)
    chosen = []
    while end and end.last:
        chosen.append(end.last)
        end = end.before
    return chosen[::-1]


def _is_sound(matcher: Matcher, match: Match) -> bool:
    """A `known` phrase brings in no new thing, nor does a step in mid-clause: "what you put on a tree"."""
    is_step = match.get("is") == "step"
    if match.get("known"):
        return not (match.holds("thing") or match.holds("literal") or (is_step and match.holds("letter")))
    if match.get("describes") and match.holds("thing"):
        return bool(matcher.matches("first_clause", match.start))
    return not (is_step and (match.holds("thing") or match.holds("mentioned"))) or bool(
        match.get("earlier") or matcher.matches("clause_start", match.start)
    )
