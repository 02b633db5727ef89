import json

from db.sets.definitions import definitions
from tests.conftest import run_listplay


def sets(*arguments):
    return json.loads(run_listplay("sets", *arguments, "--format", "json").stdout)


def test_sizes_by_origin_agree_with_the_members(crawled_path):
    sizes = {row["name"]: row for row in sets("--db", crawled_path)}
    assert list(sizes) == list(definitions())
    writers = sets("writer", "--db", crawled_path)
    assert sizes["writer"]["size"] == len(writers)
    for origin in ("wikipedia", "lexicon"):
        assert sizes["writer"][origin] == sum(origin in row["origins"] for row in writers) > 0
    assert len(sets("writer", "--from", "wikipedia", "--db", crawled_path)) == sizes["writer"]["wikipedia"]
    assert (sizes["month"]["to_fill"], sizes["musical"]["to_fill"]) == (None, "listplay crawl --set musical")


def test_a_users_set_is_listed_best_known_first_without_loading_the_lexicon(tmp_path):
    (tmp_path / "pets.txt").write_text("Rex\t10\nTom\t90\n")
    run_listplay("import", tmp_path / "pets.txt", "--set", "my pets")
    finished = run_listplay("sets", "My Pets", "--limit", 1, "--format", "csv")
    assert finished.stdout.splitlines()[1:] == ["Tom,90,import,,"]
    assert finished.stderr == "Only the first 1 members are shown.\n"


def test_an_unknown_set_suggests_the_nearest(lexicon_path):
    finished = run_listplay("sets", "writers", "--db", lexicon_path)
    assert (finished.returncode, "Did you mean writer?" in finished.stderr) == (2, True)
    assert 'kind("cheese")' in run_listplay("sets", "cheese", "--db", lexicon_path).stderr
