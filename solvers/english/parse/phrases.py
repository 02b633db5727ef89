"""Cuts a text into the phrases that cover the most of it."""

from typing import NamedTuple

from solvers.english.parse.matcher import Match, Matcher
from solvers.english.parse.tokens import STOP

# Each word that a phrase covers gains 1.
_EACH_PHRASE = 0.6  # One long phrase is better than two short ones.
_EACH_DELAY = 0.35  # An outcome most likely follows its step at once.


class _Path(NamedTuple):
    gain: float
    last: Match | None
    before: "_Path | None"


def phrases(matcher: Matcher, within: range, rule: str = "phrase") -> list[Match]:
    """Some phrases, such as "to make", count only after a step of the same sentence."""
    best: dict[tuple[int, bool], _Path] = {(within.start, False): _Path(0, None, None)}

    def offer(state: tuple[int, bool], path: _Path) -> None:
        if state not in best or path.gain > best[state].gain + 1e-9:
            best[state] = path

    for at in within:
        found = [
            match for match in matcher.alternatives(rule, at) if match.end <= within.stop and _is_sound(match)
        ]
        for stepped in (False, True):
            if (path := best.get((at, stepped))) is None:
                continue
            goes_on = stepped and matcher.tokens[at].word != STOP
            offer((at + 1, goes_on), path._replace(gain=path.gain - _EACH_DELAY * goes_on))
            for match in found:
                if stepped or not match.get("after_step"):
                    kind = match.get("is")
                    now = kind == "step" or (stepped and kind not in ("outcome", "opening"))
                    gain = match.end - match.start - match.cost - _EACH_PHRASE
                    offer((match.end, now), _Path(path.gain + gain, match, path))
    ends = [best[state] for state in ((within.stop, False), (within.stop, True)) if state in best]
    end: _Path | None = max(ends, key=lambda path: path.gain)
    chosen = []
    while end and end.last:
        chosen.append(end.last)
        end = end.before
    return chosen[::-1]


def _is_sound(match: Match) -> bool:
    """A phrase marked `known` may only refer to what has been mentioned."""
    is_new = (
        match.holds("thing")
        or match.holds("literal")
        or (match.get("is") == "step" and match.holds("letter"))
    )
    return not (match.get("known") and is_new)
