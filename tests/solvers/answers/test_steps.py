"""Steps say what the search did to each letter."""

import random
import re

import pytest

from listplay import Step
from tests.solvers.random_queries import random_query, random_wordplay

NEW_TEXTS = {
    "plural",
    "past",
    "synonym",
    "antonym",
    "state",
    "code",
    "pal",
    "born",
    "died",
    "sounds",
    "rhymes",
    "phones",
    "said",
    "spelled",
    "said by rule",
}


def tiles(text):
    return re.findall("[A-Z]+" if text.startswith("/") else "[A-Z0-9]", text)


def replayed(step):
    """The letters that the step gives, looking at `after` only for those that it calls new."""
    before, after = tiles(step.before), tiles(step.after)
    placed = {to: after[to - 1] for to in [*step.added, *(to for _, to in step.changed)]}
    placed |= {to: before[at - 1] for at, to in step.moved}
    taken = [*step.dropped, *(at for at, _ in step.changed + step.moved)]
    assert len(set(taken)) == len(taken)
    assert all(before[at - 1] != after[to - 1] for at, to in step.changed)
    kept = [letter for at, letter in enumerate(before, 1) if at not in taken]
    return [placed[at] if at in placed else kept.pop(0) for at in range(1, len(kept) + len(placed) + 1)]


def marks(step):
    """Under each letter of both sides: changed, dropped, added, moved, or a dot."""
    before, after = (["."] * len(tiles(side)) for side in (step.before, step.after))
    for mark, pairs in (("c", step.changed), ("m", step.moved)):
        for at, to in pairs:
            before[at - 1] = after[to - 1] = mark
    for at in step.dropped:
        before[at - 1] = "d"
    for to in step.added:
        after[to - 1] = "a"
    return f"{step.kind} {''.join(before)} {''.join(after)}".strip()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_every_step_replays_to_its_result(small, seed):
    rng, kinds = random.Random(seed), set()
    for make in [random_query, random_wordplay, random_wordplay] * 50:
        query = make(rng)
        for answer in small.solve(query, limit=5, origins=["import"]).answers:
            for step in answer.steps:
                kinds.add(step.kind)
                if step.kind not in NEW_TEXTS:
                    assert replayed(step) == tiles(step.after), (query, step)
                if step.kind not in ("plural", "past"):
                    for piece in f"{step.before} + {step.after}".split(" + "):
                        assert piece in answer.working or piece == '""', (query, step, answer.working)
    assert len(kinds) > 20


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('put("gulliver", 3, "m") = {gum} + {liver}', ["put ..c..... ..c.....", "split ........ ........"]),
        ('put("cat", 2, "oa")', ["put .c. .ca."]),
        ('replace("cornet", "rn", "m")', ["replace ..cd.. ..c.."]),
        ('insert("aaa", 2, "a")', ["insert ... .a.."]),
        ('drop("aaa", 2)', ["drop .d. .."]),
        ('drop("banana", 2, any 2) = "bna"', ["drop .d..dd ..."]),
        ('swap("abab", 1, -1)', ["swap m..m m..m"]),
        ('move("seat", 1, 4)', ["move m... ...m"]),
        ('shift("aaa", 1, any) = "aba"', ["shift .c. .c."]),
        ('doubles("lull a bell")', ["doubles dd.dddd.d .."]),
        ('initials("tatt tot")', ["initials .ddd.dd .."]),
        ('"banana"[4, 5, 2, 4]', ["letters dmd..d ..ma"]),
        ('minus("banana", "an")', ["minus .dd... ...."]),
        ('unpaired("banana")', ["unpaired .dddd. .."]),
        ('reverse(drop("stops", 1))', ["drop d.... ....", "reverse mmmm mmmm"]),
        ('"salt" ~ {slat}', ["anagram .mm. .mm."]),
        ('crossout("banana", "an") = "bnaa"', ["crossout .d..d. ...."]),
        ('silent("knock")', ["silent .dddd ."]),
        ('"banana".syllable(1)', ["syllable ..dddd .."]),
        ('put(phones("fish"), 3, sound("N"))', ["phones .... ...", "put ..c ..c"]),
    ],
)
def test_a_step_marks_the_letters_that_the_edit_took(lexicon, query, expected):
    assert list(map(marks, lexicon.solve(query).answers[0].steps)) == expected


@pytest.mark.parametrize("length", [2, 29, 30, 31, 200])
def test_an_anagram_of_any_length_replays(lexicon, length):
    rng = random.Random(length)
    letters = "".join(rng.choices("abcde", k=length - 2))
    shuffled = "".join(rng.sample(letters, len(letters)))
    [step] = lexicon.solve(f'"x{letters}z" ~ {{z{shuffled}x}}').answers[0].steps
    assert replayed(step) == tiles(step.after) and (length, 1) in step.moved


def test_a_look_up_shows_both_ends(lexicon):
    [answer] = lexicon.solve('synonym("big") = {large}').answers
    assert (answer.working, answer.steps) == ("BIG → LARGE", (Step("synonym", "→", "BIG", "LARGE"),))


def test_an_answer_without_wordplay_has_no_steps(lexicon):
    assert lexicon.solve("bird", limit=1).answers[0].steps == ()


@pytest.mark.parametrize(
    ("query", "working"),
    [
        ('reverse(drop({"hard nut"}, 1)) = {tundra}', "HARD NUT → ARDNUT → TUNDRA"),
        ('put({"now hiring"}, 6, "n") = {"now hining"}', "NOW HIRING → NOW HINING"),
        ('drop({"a sea lion"}, 1) in {"sea lion"}', "A SEA LION → SEA LION"),
        ("A = reverse({deer}); insert(A, any, {veal}) = {revealed}", "DEER → REED → REVEALED"),
        ("insert({ab}, 2, reverse({xy})) = {ayxb}", "XY → YX; AB → AYXB"),
        ("drop({bear}, 3) + drop({lion}, 3) = {Berlin}", "BEAR + LION → BER + LIN = BERLIN"),
        ('synonym("big") + {st} = {largest}', "BIG → LARGE; LARGE + ST = LARGEST"),
        ('w: {stop}; w = "s" + *; w ~ {pots}', "STOP ~ POTS"),
        ('"stop" = A + B; {tops} = B + A', "STOP = S + TOP; TOPS = TOP + S"),
        ('{Cuba}[1] = {Chad}[1] = "c"', "CUBA → C ← CHAD"),
        ("{pancak} = many(state_code)", "PANCAK = PA + NC + AK"),
        ("{abab} = many({a, b, ab})", "ABAB = AB + AB = AB + A + B = A + B + AB = A + B + A + B"),
        ('many({a, b, ab}) + "c" = {abc}', "AB + C = ABC; AB = A + B"),
        ("put(phones({fish}), 1, ?) sounds {dish}", "FISH → /F IH SH/ → /D IH SH/ sounds DISH"),
        ("reverse(phones({cat})) = {tack}", "CAT → /K AE T/ → /T AE K/ ← TACK"),
        ("{cat} sounds ? + {at}", "CAT sounds /K/ + AT"),
        ("{seesaw}.syllable(1) sounds {sea}", "SEESAW → SEE sounds SEA"),
        ('spelled("nme") sounds {enemy}', "NME → N M E sounds ENEMY"),
        (
            "reverse({parks}) sounds {scrap}",
            "PARKS → SKRAP sounds SCRAP; SKRAP is /S K R AE P/ (said by rule)",
        ),
    ],
)
def test_the_working_shows_every_text_on_the_way(lexicon, query, working):
    assert lexicon.solve(query).answers[0].working == working
