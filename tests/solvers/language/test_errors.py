import random
import re

import pytest

from listplay import QueryError
from tests.solvers.random_queries import random_query


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("«contry» ~ animal", "Did you mean country?"),
        ("«revers»(word) = word", "Did you mean reverse?"),
        ('set(«"brids"»)', "Did you mean bird?"),
        ("country «==» animal", "Write = for equality"),
        ('word «rhymes with» "cat"', "without `with`"),
        ('word «soundz» "cat"', "Did you mean sounds?"),
        ('word = «"»cat', "never closed"),
        ("word;\nanimal(0«]»", "Expected )"),
        ("animal(«9..6»)", "runs upwards"),
        ("word[«0»]", "count from 1"),
        ("actor.«frist»", "first, last, word(2)"),
        ("«put(word, 3)» = word", 'put(x, 3, "m")'),
        ('«len(word) = "five"»', "number with a text"),
        ("word ~ «5»", "not a number"),
        ("«A» = B", "Nothing fixes A"),
        ("«A» in animal", "Nothing fixes A"),
        ("word = drop(«A», 1)", "Nothing fixes A"),
        ("w: word; not w = A + ?; len(«A») = 2", "Nothing fixes A"),
        ("word < «?»", "A wildcard needs"),
        ("word sounds «?» + word rhymes word", "under `sounds` alone"),
        ("phones(word) «rhymes» word", "phones have none"),
        ("phones(word) «<» word", "no alphabetical order"),
        ("word = word «sounds» phones(word)", "a clause of its own"),
        ("shift(«phones(word)», 1) = word", "not phones"),
        ("piglatin(«phones(word)») sounds word", "not phones"),
        ('«phones(word)» like "x"', "not phones"),
        ("phones(word) = many(«letter_name»)", "needs a count"),
        ('word sounds sound(«"night"»)', "write phones(x)"),
        ("word sounds sound(«word»)", "phones in quotes"),
        ('word = «spelled("nme")»', "no spelling"),
        ("word.«syllable»", "x.syllable(1)"),
        ('word = «piglatin("trash")»', "no spelling"),
        ("word matches /a(«/»", "Bad regular expression"),
        ("a: word; «a»: noun", "declared twice"),
        ("reverse(«x») = animal", "Declare it first, as in `x: word; …`"),
        ("«Ab»: word", "lower case"),
        ('w: word; not «w like "x"»', "only ranks"),
        ("«food(5)»|brand", "after the whole choice"),
        ("«celebrity» ~ word", "Did you mean person"),
        ("a, b: «movie»; a ~ b", "Did you mean film"),
        ("«cheese»(5) ~ word", 'kind("cheese")'),
        ("«body part» ~ word", "Did you mean body_part?"),
        ("c: «US state»; c sounds word", "Did you mean us_state?"),
        ("word rhymes «movie star»", "Did you mean actor?"),
        ("word = «car brand»", "Did you mean car? Or is"),
        ("word = bird «food»", "a relation such as = missing"),
        ("word = «animal animal»", "a relation such as = missing"),
        ("word ~ «listen»", 'called listen. A text stands in quotes: "listen".'),
        ("«ACTOR(5)» ~ word", "For the set, write actor."),
        ("word = «c?t»", '"c" + ? + "t"'),
        ("reverse«(»animal ~ word", "This ( is never closed"),
        ('word«[»1 = ")"; len(word) = 3', "This [ is never closed"),
        ("«{»er, um ~ word", "This { is never closed"),
        ("«anagram»(word) = word", '"listen" ~ word'),
        ("film.«director»", 'fact("director")'),
        ("film.fact(«director»)", "stands in quotes"),
        ('drop(word, «"e"») = word', 'minus(x, "e")'),
        ("swap(word, «middle 2», 1)", "one position"),
        ("word[«middle 0»]", "count of letters"),
        ("many(«state_code»)", "endless values"),
        ("word sounds many(«letter_name»)", "needs a count"),
        ("word = many(word, «0»)", "from 1 to 15"),
        ('ladder(«word», "warm")', "words in quotes"),
    ],
)
def test_an_error_has_its_place_and_its_fix(lexicon, marked, reason):
    query = re.sub("[«»]", "", marked)
    with pytest.raises(QueryError) as raised:
        lexicon.solve(query)
    error = raised.value
    assert reason in error.reason
    assert (error.start, error.end) == (marked.index("«"), marked.index("»") - 1)


@pytest.mark.parametrize(
    ("text", "is_english"),
    [
        ("Name a bird. Rearrange its letters to name a tool (5, 3).", True),
        ("What's a word for \"wet\" that isn't dry?", True),
        ("Let A = 1, B = 2, and so on. Which common bird has the lowest total?", True),
        ("anagram of listen", True),
        ("rhymes with pony", True),
        ("five-letter birds", True),
        ('word == "think of a word for a bird"', False),
        ("body part ~ word", False),
    ],
)
def test_english_is_sent_to_ask(lexicon, text, is_english):
    with pytest.raises(QueryError) as raised:
        lexicon.solve(text)
    assert ("listplay ask" in raised.value.reason) == is_english


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ('ACTOR = "abcde"', "For the set, write actor."),
        ('"abcdef" = LISTEN', 'For the text, write "listen".'),
        ('word = "c?t"', 'write `"c" + ? + "t"`.'),
        ('word = "*gry"', 'write `* + "gry"`.'),
        ("word = 'c__t'", 'write `"c" + ?? + "t"`.'),
        ('city.fact("Populaton")', "Did you mean population?"),
        ('city.fact("Population")', None),
        ('put(phones("cat"), 1, "b")', 'sound("K").'),
        ('"abcd" = ABCD', None),
        ('"who goes there?" = "whogoesthere"', None),
        ('month like "cold?"', None),
    ],
)
def test_a_query_that_may_not_mean_what_it_says_runs_with_advice(lexicon, query, advice):
    result = lexicon.solve(query, limit=1)
    assert result.advice[0].endswith(advice) if advice else result.advice == ()


def test_the_message_marks_the_place_on_its_own_line(lexicon):
    with pytest.raises(QueryError) as raised:
        lexicon.solve("w: word\nw ~ anmal")
    assert str(raised.value).splitlines()[1:] == ["  w ~ anmal", "      ^^^^^"]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        (" ; # nothing", "empty"),
        ("word;" * 5000, "20,000 characters"),
        ("reverse(" * 50 + "word" + ")" * 50, "nest at most"),
        ("(" * 9000 + "word" + ")" * 9000, "nest at most"),
        ("word" + "[1]" * 5000, "nest at most"),
        ("+".join(['"a"'] * 600), "at most 500"),
        ("+".join(["word"] * 17), "16 members"),
        (";".join(["(word = noun or word = verb)"] * 7), "64 ways"),
        ("word(99999999999999999999)", "9 digits"),
        ("word matches /((a{999}){999}){999}/", "repeat"),
        ("word matches /(?:a{00000009999}){00000009999}/", "repeat"),
        ("word matches /(?x)(((a{ 999}){ 999}){ 999})/", "repeat"),
        ("word matches /(?x)a{9 9 9 9 9 9 9}/", "repeat"),
        ("word matches /(a{999})(?#){999}/", "repeat"),
        (f"word matches /{'(' * 30}a{')+' * 30}/", "repeat"),
        (f"word matches /(?:{'[ab]' * 1000}){{999}}/", "repeat"),
        (f"word matches /a{{{'9' * 5000}}}/", "repeat"),
        *(
            (f"word matches /{pattern}/", "no such")
            for pattern in ["(?R)", "((?1))", "(?x)((? -1))", "(?P<a>(?&a))", "(?P<a>(?P>a))", "(?fi)a"]
        ),
        ('word = "' + "a" * 1001 + '"', "1000 letters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_query_past_a_limit_is_refused(lexicon, query, reason):
    with pytest.raises(QueryError, match=reason):
        lexicon.solve(query)


@pytest.mark.parametrize(
    "pattern",
    [r"(?ix) ^ (?P<x>B) (?:[aeiou](?!b)n){2} (?<=n) (?P=x)? a", "^(.){1}(.{2}){2}(a)+$", "a{0,9999}"],
)
def test_pythons_own_extensions_and_counts_are_allowed(lexicon, pattern):
    assert lexicon.solve(f'"banana" matches /{pattern}/').answers


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_a_garbled_query_runs_or_is_refused_with_a_place(small, seed):
    rng = random.Random(seed)
    refused = 0
    for _ in range(150):
        tokens, others = (re.findall(r'\w+|"[^"]*"|\S', random_query(rng)) for _ in range(2))
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(tokens))
            tokens[at : at + rng.randint(0, 1)] = rng.sample(
                [*others, "A", "?", "*", "any"], rng.randint(0, 1)
            )
        query = " ".join(tokens).replace(". .", "..")
        try:
            small.solve(query, origins=["import"], timeout=2)
        except QueryError as error:
            refused += 1
            assert 0 <= error.start <= len(query), query
    assert 0 < refused < 150
