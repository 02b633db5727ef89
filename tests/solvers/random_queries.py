"""Random queries over the sets red, green and person. Each <name> in a form stands for one of its choices."""

import re

FORMS = {
    "set": 'red; green; person; red; green; (red|green); {at, tea, "a net"}; red(3); green(3..4); '
    "green(..3); "
    "red(4..); red(*); (green|person)(*,*); person(3,4); person(3..4,*)",
    "small": "red(..3); green(..3); {at, tea, e}",
    "few": "{at, tea, eat, sea}; {ate, tee, a, ten}; {net, an, tan, ant}; {see, set, tees}",
    "text": '"a"; "t"; "e"; "s"; "ea"; "at"; "ten"; "t e"; ""',
    "at": "1; 2; 3; -1; -2; 5; any; middle",
    "span": "2..3; ..2; -2..; 2..; 2..-2; ..-2; -3..-2; -3..2; 3..1; "
    "middle 2; middle 3; ..middle; middle..-2",
    "n": "1; 2; 3; 4",
    "x": "a; b; a; b; a; b; <set>; <text>",
    "edit": "put(<x>, <at>, <text>); put(<x>, <at>, b[1]); replace(<x>, <text>, <text>); "
    "insert(<x>, <at>, <text>); "
    "insert(<x>, <at>, b); drop(<x>, <at>); drop(<x>, 1, -1); drop(<x>, any 2); swap(<x>, <at>, <at>); "
    "move(<x>, <at>, <at>); shift(<x>, 1, <at>); shift(<x>, -1, any); shift(<x>, 26); reverse(<x>); "
    'map(<x>, "ae", "ea"); vowels(<x>); consonants(<x>); distinct(<x>); keep(<x>, "ant"); without(<x>, "s"); '
    "common(a, b); initials(<x>); doubles(<x>); <x>[<at>]; <x>[<span>]; <x>.first; <x>.last; <x>.word(<at>); "
    "plural(<x>); past(<x>); antonym(a); reverse(<edit>); drop(<edit>, <at>); reverse(a + b); (a + b).last; "
    "<x>[<at>, <span>]; <x>[-1, 1, <at>]; put(<x>, <span>, <text>); drop(<x>, <span>); "
    "drop(<x>, <span>, <at>); shape(<x>); unpaired(<x>); minus(<x>, <text>); minus(a, <edit>); "
    "sorted(<x>); crossout(<x>, <text>); crossout(a, b); silent(<x>); <x>.syllable(<at>); "
    "<x>.syllable(<span>); <fact>; <fact>; <fact>.code; many(<few>, 2)",
    "fact": 'a.code; <x>.state; <x>.fact("pal"); b.fact("PAL"); (<edit>).code',
    "piece": "<x>; <x>; <edit>",
    "side": "<piece>; <piece>; <piece> + <piece>",
    "number": "len(<piece>); len(a); wordcount(<x>); value(<x>); syllables(<x>); fame(a); len(a) + 1; "
    "len(b) - len(<edit>); len(distinct(doubles(a))); a.born; <x>.died - 1; stress(<x>); len(<phones>)",
    "is": "=; =; ~",
    "order": "<; <=; >; >=; !=",
    "wild": "<piece> + ?; ? + <piece>; <piece> + *; * + <piece> + *; ?? + <text>; put(<x>, <at>, ?); "
    "insert(<x>, any, ?); <text> + * + ?; many(<small>); many(<few>) + <text>",
    "heard": "<x>; <x>; <x> + <x>; drop(a, 1); a.last; piglatin(<x>); spoonerize(a, b); "
    "spelled(<x>[<at>]); a.syllable(-1) + a.syllable(1)",
    "sound": 'sound("T"); sound("S"); sound("IY"); sound("AE N"); sound(""); "ten"; phones(b)[<at>]',
    "said": "phones(<x>); phones(a); phones(b); phones(a + b); phones(drop(a, 1)); phones(piglatin(a))",
    "phones": "<said>; <said>[<at>]; <said>[<span>]; reverse(<said>); drop(<said>, <at>); "
    "drop(<said>, <span>); put(<said>, <at>, <sound>); insert(<said>, <at>, <sound>); "
    "replace(<said>, <sound>, <sound>); swap(<said>, <at>, <at>); move(<said>, <at>, <at>); vowels(<said>); "
    "consonants(<said>); distinct(<said>); unpaired(<said>); common(phones(a), b); without(<said>, <sound>); "
    "keep(<said>, <sound>); minus(<said>, <sound>); crossout(<said>, <sound>); <said> + <sound>; "
    'map(<said>, sound("T S"), sound("S T")); said(<x>, <at>); said(<x>, <span>); '
    'insert(a, <at>, sound("T"))',
    "wild_phones": "put(phones(<x>), <at>, ?); insert(phones(<x>), any, ?); ? + phones(<x>); ?? + *; "
    "* + <phones> + *; phones(a)[1] + ?",
    "by_ear": "<phones> <is> <phones>; <phones> sounds <heard>; <phones> <is> <x>; <phones> != <phones>; "
    "<said> = <wild_phones>; <x> sounds <wild_phones>; <x> sounds ? + <x>; <x> + ? sounds <x>; "
    "<phones> in <set>; <phones> matches /^T|IY S/; sorted(<said>) = sorted(<phones>); "
    "<phones> = <x> = <sound>; a sounds <phones> sounds b; <x>.syllable(<at>) rhymes <x>",
    "simple": "<side> <is> <side>; <side> <is> <side>; <side> = <wild>; <small> ~ <wild>; "
    "<piece> <is> <piece> <is> <piece>; "
    "<number> = <number>; <number> <order> <n>; <n> <order> <number>; <number> = <n>; <side> <order> <side>; "
    "<piece> = <piece> = <text>; a != b <is> <piece>; <side> in <set>; <piece> matches /^t|(.)\\1/; "
    "phones(<x>) matches /^S IY|T$/; <heard> sounds <heard>; <x> sounds <x> + *; <x> sounds * + <x> + *; "
    "<heard> rhymes <heard>; a rhymes b rhymes <set>; synonym(a) = <set>; "
    "a = swap(a, <at>, <at>); a sounds many(<few>, 2)",
    "clause": "<simple>; <simple>; <simple>; <simple>; not <simple>; <simple> or <simple>; "
    "<by_ear>; not <by_ear>; <by_ear> or <simple>; "
    "not (<simple> or <simple>); (<simple> and <simple>) or <simple>",
}
LINKED = [
    "a = A + B; b = B + A",
    "a = A + ? + B?; <few> = AB",
    "a = ? + A; b = ? + A",
    "a = A? + <text> + B?; b = A + B",
    "a = A + <text>; b <is> A + ?",
    'A = <edit> + ""; b <is> A',  # A sum, as the brute force does not know what a capital is an edit of.
    "a = * + A + reverse(A); b = A + * or b = * + A",
    "reverse(A) = a; b = * + A",
    "<small> ~ A + <text>; A in <set>",
    "<small> ~ A + <small>; b = A + *",
    "a = A + *; not b = A + *; len(A) <order> <n>",
    "a = A + B; A in <set>; B != b",
    "a = A + <text> or a = <text> + A; A <is> <piece>",
    "a = A + *; A sounds b",
    "{tees, teet, tata, a} ~ A + A + <text>; A in <set>",
    "phones(a) = A + B; phones(b) = B + A",
    "phones(a) = A + ?; b sounds ? + A or reverse(A) in <set>",
    "phones(a) = A + B?; phones(b) <is> <sound> + A",
]
# Most of these have answers, whatever fills them.
WORDPLAY = [
    "<edit>",
    "<edit> + <edit>",
    "A = <edit>; swap(A, any, any)",
    "A = <edit>; put(A + <piece>, any, <edit>)",
    "A = <edit>; A ~ reverse(A) + *",
    "<edit> = A + B?",
    "<phones>",
    "A = <phones>; A ~ reverse(A) + *",
    "initials(<piece> + <piece>) + doubles(<piece> + <piece>)",
]
DECLARATIONS = ["a, b: <set>", "a: <set>; b: <set>", "b: <set>; a: <set>"]
RANKINGS = ["", "", "", "; order by <number> desc", "; order by a[4]", '; a like "food"']


def random_query(rng, ways_to_declare=DECLARATIONS):
    while True:
        clauses = rng.choice(["<clause>", "<clause>", "<clause>; <clause>", rng.choice(LINKED)])
        declarations = rng.choice(ways_to_declare).replace("<set>", "<few>" if clauses in LINKED else "<set>")
        body = _fill(clauses, rng)
        ranking = _fill(rng.choice(RANKINGS), rng)
        # The brute force takes too long over many members, and adds no column for a ranking's own.
        if len(re.findall(r"red|green|person|\{|\*", body)) <= 3 and not re.search(
            r"red|green|person|\{", ranking
        ):
            return f"{_fill(declarations, rng)}; {body}{ranking}"


def random_wordplay(rng):
    return _fill(f"{rng.choice(DECLARATIONS)}; {rng.choice(WORDPLAY)}", rng)


def query_for_each_edit(rng):
    forms = [*FORMS["edit"].split("; "), *FORMS["fact"].split("; ")]
    clauses = ["({})[-1] = b[1]", "{} <= b", "len({}) = len(b) - 1"]
    bodies = [rng.choice(clauses).format(form) for form in forms]
    bodies += [f"({form})[-1] = phones(b)[1]" for form in FORMS["phones"].split("; ")]
    bodies += [*FORMS["by_ear"].split("; "), "spelled(a[1]) sounds b", "stress(a) = len(b) - 2"]
    return [_fill(f"a, b: red; {body.replace('<x>', 'a')}", rng) for body in bodies]


def _fill(form, rng):
    return re.sub(r"<(\w+)>", lambda match: _fill(rng.choice(FORMS[match[1]].split("; ")), rng), form)
