"""Members from outside their sets: which entries may come, and in what order."""

import pytest

from solvers import engine
from solvers.plan import passes
from solvers.plan.planner import Planner
from solvers.search import candidates, costs


def parts(result):
    return [[part.name + "?" * part.widened for part in answer.parts] for answer in result.answers]


def test_a_strict_miss_stays_a_miss_and_suggests_widening_and_packs(lexicon):
    result = lexicon.solve('actor = "albert einstein"')
    assert not result.answers
    assert {"widen", "packs"} <= {tip.action for tip in result.tips}
    assert "--widen" in " ".join(result.advice)
    assert "listplay packs add --all" in " ".join(result.advice)
    assert not any("--" in tip.text or "listplay" in tip.text for tip in result.tips)


def test_widening_is_not_suggested_where_it_would_change_nothing(lexicon):
    for query, widen in [('month = "x"', False), ('{ab} = "x"', False), ('actor = "qqq"', True)]:
        assert "widen" not in {tip.action for tip in lexicon.solve(query, widen=widen).tips}


def test_a_widened_part_is_marked_and_keeps_its_own_sources(lexicon):
    [part] = lexicon.solve('actor = "albert einstein"', widen=True).answers[0].parts
    assert (part.name, part.set, part.widened) == ("Albert Einstein", "actor", True)
    assert "WordNet" in part.sources


def test_the_likelier_of_equally_famous_entries_comes_first(own):
    solve = own(
        city=[("Zed Falls", 70)],
        phrase=[("Zed Quill", 70)],
        athlete=[("Zed Runner", 70)],
        person=[("Zed Plain", 70)],
        actor=[("Zed Player", 70)],
    )
    order = [name for [name] in parts(solve("actor", widen=True))]
    assert order == ["Zed Player", "Zed Plain?", "Zed Quill?", "Zed Runner?", "Zed Falls?"]


def test_a_sibling_set_is_near(own):
    solve = own(company=[("Zedco", 50)], river=[("Zedwater", 60)])
    assert parts(solve("brand", widen=True)) == [["Zedco?"], ["Zedwater?"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('word = "paris"', [["Paris?"]]),
        ('word = "motherinlaw"', [["mother-in-law?"]]),
        ('word = "albert einstein"', []),
        ('phrase(*,*) = "albert einstein"', [["Albert Einstein?"]]),
        ('person = "spatula"', []),
        ('film = "spatula"', [["spatula?"]]),
        ('kind("cheese") = "spatula"', [["spatula?"]]),
        ('us_state = "paris"', []),
        ('actress = "charlie chaplin"', []),
        ("w: {paris}; w in word", []),
        ("w: {spatula}; not w in film", [["spatula"]]),
        ('word = "crane"', [["crane"]]),
    ],
)
def test_only_what_could_be_a_member_is_taken(lexicon, query, expected):
    assert parts(lexicon.solve(query, widen=True)) == expected


def test_a_set_of_nouns_widens_to_its_plurals_before_other_words(lexicon):
    geese, other = (lexicon.solve(f'bird = "{each}"', widen=True).answers[0] for each in ("geese", "house"))
    assert (geese.parts[0].name, geese.parts[0].widened) == ("geese", True)
    assert geese.score > 2 * other.score


def test_two_members_may_be_widened_at_once(own):
    solve = own(person=["Ann Zorbel", "Nan Belzor"])

    assert sorted(parts(solve("actor ~ writer", widen=True)))[0] == ["Ann Zorbel?", "Nan Belzor?"]


def test_under_order_by_the_sets_own_members_still_come_first(own):
    solve = own(bird=["zo", "zoz"], phrase=["zo zo zo"])
    assert parts(solve("b: bird; order by len(b) desc", widen=True)) == [["zoz"], ["zo"], ["zo zo zo?"]]


def test_wider_tiers_are_not_searched_while_the_set_fills_the_list(lexicon):
    assert not any(line.startswith("with ") for line in lexicon.solve("animal", widen=True, limit=5).plan)


@pytest.mark.slow
@pytest.mark.parametrize(
    "query", ["reverse(mammal) = tool", 'fruit + "s" ~ band', 'w: word(4); w[1] = "z"; w like "animal"']
)
def test_a_limit_keeps_the_head_of_the_widened_list_which_holds_the_strict_one(lexicon, monkeypatch, query):
    monkeypatch.setattr(passes, "ALWAYS_ALLOWED", float("inf"))
    whole = lexicon.solve(query, widen=True, limit=0).answers
    assert lexicon.solve(query, widen=True, limit=7).answers == whole[:7]
    unmarked = [each for each in whole if not any(part.widened for part in each.parts)]
    assert len(unmarked) < len(whole)
    assert {each.working for each in unmarked} == {
        each.working for each in lexicon.solve(query, limit=0).answers
    }


@pytest.mark.parametrize("query", ["noun(6)", "a: noun(5); b: word; reverse(a) = b", "phrase(3,3) ~ word"])
def test_reading_by_bands_and_by_keys_changes_no_score(lexicon, monkeypatch, query):
    def patch(**values):
        for module in candidates, costs:
            for name in values.keys() & vars(module):
                monkeypatch.setattr(module, name, values[name])

    patch(CHEAP=float("inf"))
    expected = [answer.score for answer in lexicon.solve(query, limit=30).answers]
    patch(CHEAP=0, BAND_SIZES=(50, 500, 5000), READ_A_KEY=1e-6)
    assert [answer.score for answer in lexicon.solve(query, limit=30).answers] == expected


def test_slow_widening_is_left_out_only_once_there_is_a_good_answer(lexicon, monkeypatch):
    monkeypatch.setattr(passes, "ALWAYS_ALLOWED", 0)
    monkeypatch.setattr(passes, "ALLOWED_IF_CERTAIN", 1)
    query = 'mammal = "dog" + *'
    hasty = lexicon.solve(query, widen=True)
    assert hasty.answers == lexicon.solve(query).answers
    assert "--limit 0" in hasty.advice[-1]
    assert len(lexicon.solve(query, widen=True, limit=0).answers) > len(hasty.answers)
    assert lexicon.solve('actor = "albert einstein"', widen=True).answers


def test_a_misjudged_pass_is_given_up_and_the_search_goes_on(lexicon, monkeypatch):
    plan = Planner.plan
    monkeypatch.setattr(engine, "OPTIONAL_SHARE", 0.01)
    monkeypatch.setattr(Planner, "plan", lambda *given, **more: plan(*given, **more)._replace(cost=1))
    result = lexicon.solve(
        "m: mammal; a: {dog}; m = a or (not m in mammal and not value(m + word + word) = 0)",
        widen=True,
        timeout=60,
    )
    assert result.complete
    assert "--limit 0" in result.advice[-1]
    assert parts(result)[0] == ["dog", "dog"]
