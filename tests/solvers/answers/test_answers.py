"""Which answers are shown, in what order, and what each says of itself."""

import pytest

import listplay


def names(result):
    return [[part.name for part in answer.parts] for answer in result.answers]


@pytest.mark.parametrize(
    ("query", "working"),
    [
        ('put({Gulliver}, 3, "m") = {gum} + {liver}', "GULLIVER → GUMLIVER = GUM + LIVER"),
        ("{gum} + {liver} = put({Gulliver}, 3, ?)", "GULLIVER → GUMLIVER = GUM + LIVER"),
        ("{Mexico} ~ {ox} + plural({mouse})", "MEXICO ~ OX + MICE"),
        ('a: {Cervantes}; a[1] = "c"; drop(a, any 4) = {Crane}', "CERVANTES → CRANE"),
        ("consonants({Ukraine}) = consonants({Korean})", "UKRAINE → KRN ← KOREAN"),
        ('h: {camera}; h[..2] + "p" + h[5..] = {Capra}', "CAMERA → CA + P + RA = CAPRA"),
        ("{brow} + * sounds {brownie}", "BROW + … sounds BROWNIE"),
        ('{"sea turtle"} = A + ?? + B; {Seattle} = AB', "SEA TURTLE = SEAT + UR + TLE; SEATTLE = SEAT + TLE"),
        ('len(doubles({"Buddy Holly"})) = 2', "BUDDY HOLLY → DL"),
    ],
)
def test_the_working(lexicon, query, working):
    assert lexicon.solve(query).answers[0].working == working


def test_parts_come_in_order_of_first_mention(lexicon):
    [answer] = lexicon.solve("b = {ox} + plural(a); a: {mouse}; b: {oxmice}").answers
    assert [(part.name, part.variable) for part in answer.parts] == [
        ("oxmice", "b"),
        ("ox", None),
        ("mouse", "a"),
        ("mice", None),
    ]


def test_the_famous_answer_comes_first(own):
    solve = own(
        red=[("stop", 20), ("tea", 90), ("loop", 50)], green=[("pots", 20), ("eat", 90), ("pool", 50)]
    )
    assert names(solve("red ~ green")) == [["tea", "eat"], ["loop", "pool"], ["stop", "pots"]]


def test_a_typical_member_beats_a_more_famous_odd_one(lexicon):
    liver, bridge = (each.parts[0] for each in lexicon.solve("b: body_part; b in {bridge, liver}").answers)
    assert (liver.name, bridge.name) == ("liver", "bridge")
    assert liver.fame < bridge.fame


def test_like_ranks_before_the_limit_and_removes_nothing(own):
    solve = own(red=[("senator", 95), ("lagoon", 30), ("zzyzzx", 60)])
    assert names(solve('red like "body of water"', limit=1)) == [["lagoon"]]
    assert len(solve('r: red; plural(r) like "body of water"').answers) == 3


def test_order_by_outranks_fame_and_puts_a_missing_value_last(own):
    solve = own(red=[("ab", 90), ("abd", 10), ("abc", 50), ("abcd", 20)])
    assert names(solve("r: red; order by r[3] desc, len(r) desc")) == [["abd"], ["abcd"], ["abc"], ["ab"]]


def test_the_same_entry_on_both_sides_is_hidden_unless_the_sets_differ(own):
    solve = own(red=["Georgia", "Chad"], green=["Georgia"])
    assert names(solve("red = red")) == []
    assert names(solve("red + green ~ green + red")) == []
    assert names(solve("red = green")) == [["Georgia", "Georgia"]]


def test_exchanged_members_are_shown_once(own):
    assert len(own(red=["stop", "pots"])("a, b: red; reverse(a) = b").answers) == 1


def test_two_spellings_of_one_person_are_one_answer(lexicon):
    assert names(lexicon.solve('w: writer; w.last = "crane"; w matches /hart/')) == [["Hart Crane"]]
    assert names(lexicon.solve('w: writer; w.last = "clemens"'))[0][0].endswith("Clemens")


def test_runs_tell_answers_apart_when_there_is_no_member(lexicon):
    assert len(lexicon.solve('"abc" = A + B').answers) == 2


def test_digits_count_as_characters(own):
    solve = own(red=["50 Cent", "cent"])
    assert names(solve('red = "cent"')) == [["cent"]]
    assert names(solve('shift(red, 1) = "50 dfou"')) == [["50 Cent"]]


def test_a_named_value_keeps_its_word_breaks(own):
    assert names(own(red=["sea lion", "seal"])('A = red + "pup"; initials(A) = "slp"')) == [["sea lion"]]


def test_a_name_hides_a_set_but_not_from_set(own):
    solve = own(red=["ab"], green=["ba"])
    assert names(solve('red: green; red ~ set("red")')) == [["ba", "ab"]]


def test_a_users_set_keeps_a_functions_name(own):
    assert names(own(reverse=["ab", "abc"])('reverse(2) = reverse("ba")')) == [["ab"]]


def test_quotes_and_signs_in_a_literal_are_text(lexicon):
    [answer] = lexicon.solve("""{"x'); DROP TABLE name; #"} = 'xdroptablename' # a comment""").answers
    assert answer.parts[0].name == "x'); DROP TABLE name; #"


def test_a_part_names_the_set_of_a_union_that_holds_it(own):
    solve = own(red=["ab"], green=["ba"])
    assert {part.name: part.set for part in solve("a, b: (red|green); a ~ b").answers[0].parts} == {
        "ab": "red",
        "ba": "green",
    }


def test_rows_of_one_spelling_are_one_part_with_the_sources_of_both(lexicon):
    answers = lexicon.solve("(country|bird|food)(6)", limit=0).answers
    [turkey] = [answer.parts[0] for answer in answers if answer.working == "TURKEY"]
    assert {"GeoNames", "WordNet"} <= set(turkey.sources)


def test_a_list_is_a_set_and_a_source(crawled_path):
    with listplay.open(crawled_path) as database:
        [title] = database._connection.execute(
            "SELECT list FROM entries WHERE name = 'Hart Crane'"
        ).fetchone()
        [answer] = database.solve(f'list("{title.upper()}") = "hart crane"').answers
        assert answer.parts[0].lists == (title,)
        assert not database.solve(f'list("{title}")', origins=["lexicon"]).answers


def test_sources_follow_the_allowed_origins(crawled_path):
    with listplay.open(crawled_path) as database:
        sources = {
            origin: database.solve('writer = "stephen crane"', origins=[origin]).answers[0].parts[0].sources
            for origin in ("lexicon", "wikipedia")
        }
    assert sources["lexicon"] == ("WordNet",)
    assert all(source.startswith("List of") for source in sources["wikipedia"])


def test_advice_names_the_crawl_or_import_for_a_thin_set(own):
    solve = own(red=["ab"])
    advice = "\n".join(solve("actor = clothing").advice)
    assert "listplay crawl --set actor" in advice
    assert "listplay import FILE --set clothing" in advice
    assert "person for actor" in advice
    assert solve("red").advice == ()


def test_each_clause_chooses_its_own_pronunciation(own):
    solve = own(red=["read", "lead", "red"])
    assert names(solve('x: red; x sounds "red"; x sounds "reed"')) == [["read"]]
    assert names(solve('"red" sounds red sounds "reed"')) == []


def test_a_word_does_not_sound_like_a_contraction_of_the_same_letters(lexicon):
    assert not lexicon.solve('"well" sounds "wheel"').answers
    assert lexicon.solve('"couldn\'t" rhymes "shouldn\'t"').answers


def test_an_edit_that_changes_nothing_is_hidden_unless_it_is_asked_for(own):
    solve = own(red=["apple", "lemon", "level"], green=["apple", "melon"])
    assert names(solve("swap(red, any, any) = green")) == [["lemon", "melon"]]
    assert names(solve("w: red; w = reverse(w)")) == [["level"]]


def test_an_imported_name_does_not_bring_the_lexicons_other_spellings(own):
    assert names(own(red=["Mark Twain"])('red.last = "clemens"')) == []


def test_a_word_of_several_senses_is_not_described_by_the_wrong_one(lexicon):
    assert lexicon.solve('body_part = "gum"').answers[0].parts[0].description is None
    assert lexicon.solve('noun = "gum"').answers[0].parts[0].description
