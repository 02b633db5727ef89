import json
from dataclasses import asdict

import listplay
from tests.conftest import run_listplay


def test_a_name_shows_with_all_that_is_known_of_it(crawled_path):
    [crane] = json.loads(
        run_listplay("lookup", "crane", "hart", "--db", crawled_path, "--format=json").stdout
    )
    assert (crane["name"], crane["lists"]) == ("Hart Crane", ["List of American poets"])
    assert (crane["sets"][0], crane["sets"][-1]) == ("poet", "anything")
    with listplay.open(crawled_path) as database:
        assert json.loads(json.dumps(asdict(database.lookup("Hart Crane")[0]))) == crane


def test_another_spelling_leads_to_the_thing(lexicon_path):
    shown = run_listplay("lookup", "clemens samuel", "--db", lexicon_path).stdout
    assert shown.startswith("Mark Twain")
    assert "Samuel Langhorne Clemens" in shown


def test_an_unknown_name_and_a_cut_list_are_noted(lexicon_path):
    unknown = run_listplay("lookup", "qzxv", "--db", lexicon_path)
    assert (unknown.returncode, unknown.stdout, "No name fits" in unknown.stderr) == (0, "", True)
    cut = run_listplay("lookup", "cat", "--limit=1", "--format=csv", "--db", lexicon_path)
    assert cut.stdout.splitlines()[1].startswith("cat,")
    assert "the first 1 of" in cut.stderr


def test_each_fact_says_where_it_came_from(crawled_path):
    shown = run_listplay("lookup", "hart crane", "--limit=1", "--db", crawled_path).stdout
    assert "born: 1899 (WordNet; the article Hart Crane)" in shown
