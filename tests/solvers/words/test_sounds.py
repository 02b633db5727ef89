import pytest


def heard(lexicon, word, relation, candidates):
    answers = lexicon.solve(f'w: {{{candidates}}}; "{word}" {relation} w').answers
    return {answer.parts[0].name for answer in answers}


@pytest.mark.parametrize(
    ("word", "rhymes", "others"),
    [
        ("pony", "phony", "tree"),
        ("thirty", "dirty", "tree"),
        ("ponies", "cronies", "trees"),
        ("photo", "koto", "go"),
        ("ability", "agility", "tree"),
        ("rainbow", "go", "window"),
        ("here", "beer, year, near", "hair"),
        ("hearing", "nearing", "herring"),
        ("poor", "tour", "fur"),
        ("dog", "frog, log", "dug"),
        ("stalk", "walk", "sock"),
        ("hire", "liar", "hair"),
        ("cod", "rod", "free"),
        ("us", "bus", "mess"),
        ("tv", "free", "vision"),
        ("for", "door", "fur"),
        ("seabird", "word", "sea"),
    ],
)
def test_rhymes(lexicon, word, rhymes, others):
    assert heard(lexicon, word, "rhymes", f"{rhymes}, {others}") == set(rhymes.split(", "))


@pytest.mark.parametrize(
    ("word", "phones"),
    [
        ("seabird", "S IY B ER D"),
        ("seabirds", "S IY B ER D Z"),
        ("jetpacks", "JH EH T P AE K S"),
        ("hiatuses", "HH AY EY T AH S IH Z"),
        ("quickies", "K W IH K IY Z"),
        ("skinning", "S K IH N IH NG"),
        ("moped", "M OW P EH D"),
        ("hoovered", "HH UW V ER D"),
        ("unfunnier", "AH N F AH N IY ER"),
        ("owlville", "AW L V IH L"),
    ],
)
def test_a_word_is_pronounced_from_its_parts(lexicon, word, phones):
    assert lexicon.solve(f"w: {{{word}}}; phones(w) matches /^{phones}$/").answers


def test_a_compound_splits_by_sound(lexicon):
    answers = lexicon.solve('"seabird" sounds word + word').answers
    assert ["see", "bird"] in [[part.name for part in answer.parts] for answer in answers]


@pytest.mark.parametrize(
    "query", ['"b52" rhymes word', '"big b52" sounds word', 'syllables("b52") = len(word)']
)
def test_a_text_with_no_sound_is_named(lexicon, query):
    result = lexicon.solve(query)
    assert not result.answers
    assert any('No sound is known for "b52"' in advice for advice in result.advice)


def test_a_word_does_not_sound_like_a_plural(lexicon):
    assert heard(lexicon, "tern", "sounds", "turn, turns") == {"turn"}
