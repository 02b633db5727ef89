"""The pack `meaning`, with the real model and a few thousand vectors. Only these tests download it."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import listplay
from db.packs import add_packs, installed_packs, remove_packs
from db.packs.catalogue import catalogue
from db.packs.meaning import RUNTIME, ModelUnavailableError, can_import
from db.store.connection import connect
from solvers.words.meaning import Concept, Meaning
from tests.conftest import ROOT, run_listplay
from tests.db.packs.mirror import PACKS, make_mirror, serving

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not can_import(*RUNTIME, "huggingface_hub"), reason="the model's runtime is absent"),
]
LIBRARIES = {*RUNTIME, "huggingface_hub"}


def small_catalogue(folder):
    """One word list, and the model with few vectors. Return the environment that uses them."""
    environment = make_mirror(folder, {"people": PACKS["people"]})
    table = (ROOT / "db/packs/catalogue.toml").read_text(encoding="utf-8").partition("[meaning]")[2]
    with Path(environment["LISTPLAY_CATALOGUE"]).open("a", encoding="utf-8") as file:
        file.write("[meaning]" + re.sub("entries = .*", "entries = 6000", table))
    return environment


@pytest.fixture(scope="module")
def path(lexicon_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("meaning")
    path = shutil.copyfile(lexicon_path, folder / "meaning.db")
    with pytest.MonkeyPatch.context() as patch, closing(connect(path)) as connection:
        patch.setenv("LISTPLAY_CATALOGUE", small_catalogue(folder)["LISTPLAY_CATALOGUE"])
        try:
            assert add_packs(connection, ["meaning"], "no such folder") == ["meaning"]
        except ModelUnavailableError as error:
            if "Cannot download" not in str(error):
                raise
            pytest.skip("the model cannot be downloaded")
    yield path
    path.unlink()


@pytest.fixture
def connection(path):
    with closing(connect(path)) as connection:
        yield connection


def pairs(clue, *texts):
    return [(Concept(text, None), Concept(clue, None)) for text in texts]


def run_python(program, *arguments, **environment):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **environment}
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("manner", ["closenesses", "careful"])
def test_a_made_up_phrase_is_judged_whole(connection, manner):
    judge = getattr(Meaning(connection), manner)
    right, *wrong = judge(
        pairs("place to keep tools", "garden storage box", "garden party dress", "angry poem")
    )
    assert 1 >= right > max(wrong) >= min(wrong) >= 0
    assert wrong[-1] < 0.1


def test_the_model_knows_what_no_gloss_says(connection, lexicon_path):
    pair = pairs("streaming films online", "netflix subscription")
    with closing(connect(lexicon_path)) as without:
        assert Meaning(connection).careful(pair)[0] > Meaning(without).careful(pair)[0] + 0.1


@pytest.mark.parametrize(
    ("clue", "gloss", "parts"),
    [
        ("unable to sleep", ("insomnia", "an inability to sleep"), ["bed", "night", "sleep"]),
        (
            "person who collects stamps",
            ("philatelist", "a collector and student of postage stamps"),
            ["mail", "album", "stamps"],
        ),
    ],
)
def test_a_definition_outweighs_the_fame_of_words_that_answer_a_part(connection, clue, gloss, parts):
    whole, *others = Meaning(connection).careful(
        [(Concept(*gloss), Concept(clue, None)), *pairs(clue, *parts)], as_definitions=True
    )
    assert whole > max(others) + 0.3


def test_the_search_from_the_clue_finds_a_paraphrase(path):
    with listplay.open(path) as database:
        answers = database.solve('word like "where sick people are looked after"', limit=3).answers
    assert "hospital" in [answer.parts[0].name for answer in answers]


def test_the_closest_names_bound_nearly_all_the_others(connection):
    meaning, clue = Meaning(connection), Concept("kitchen", None)
    estimates, rest = meaning.closest(clue, 3000)
    rows = connection.execute("SELECT id, words, description FROM name WHERE id % 25 = 0").fetchall()
    scores = meaning.closenesses([(Concept(*row[1:]), clue) for row in rows])
    excess = [
        score - estimates.get(row[0], rest) for row, score in zip(rows, scores, strict=True) if score > rest
    ]
    assert rest < 0.6
    assert sum(each > 0.1 for each in excess) < len(excess) / 10


@pytest.mark.parametrize("manner", ["closenesses", "careful"])
def test_a_score_does_not_depend_on_the_other_pairs(connection, manner):
    concepts = [
        Concept("dog", None),
        Concept("old bone", ""),
        Concept("vorlo", "Irish poet"),
        Concept("", None),
    ]
    some = [(concept, clue) for concept in concepts for clue in concepts]
    judge = getattr(Meaning(connection), manner)
    assert judge(some) == pytest.approx([judge([pair])[0] for pair in some], abs=1e-6)
    assert judge([]) == []


def test_the_vectors_find_words_coherent_that_the_lexicon_does_not_link(connection):
    high, low = Meaning(connection).coherences(["email website", "email gravel"])
    assert high > low + 0.3


def test_it_outlasts_the_lexicon_and_goes_without_touching_the_word_lists(path, tmp_path, monkeypatch):
    monkeypatch.setenv("LISTPLAY_CATALOGUE", small_catalogue(tmp_path)["LISTPLAY_CATALOGUE"])
    with closing(connect(copy := shutil.copyfile(path, tmp_path / "copy.db"))) as connection:
        assert add_packs(connection, ["meaning", "people"], str(tmp_path)) == ["people"]
        connection.execute("DELETE FROM keyword")
        assert Meaning(connection).closenesses(pairs("physician", "doctor"))[0] > 0.15
        changes = connection.total_changes
        assert remove_packs(connection, ["meaning"]) == ["meaning"]
        assert (connection.total_changes - changes, list(installed_packs(connection))) == (1, ["people"])
        assert Meaning(connection).closenesses(pairs("physician", "doctor")) == [0]
    copy.unlink()


SOLVING = """
import sys, listplay
sys.modules.update(dict.fromkeys(sys.argv[3:]))  # These cannot be imported.
assert listplay.open(sys.argv[1]).solve(sys.argv[2], limit=1).answers
print(*(name for name, module in sys.modules.items() if module))
"""


@pytest.mark.parametrize(
    ("query", "missing", "imported"),
    [
        ('bird ~ "low"', [], set()),
        ('bird like "night"', [], {*RUNTIME}),
        ('bird like "night"', ["onnxruntime"], set()),
    ],
)
def test_a_query_imports_only_what_it_needs_and_has(path, query, missing, imported):
    finished = run_python(SOLVING, path, query, *missing)
    assert (finished.stderr, LIBRARIES.intersection(finished.stdout.split())) == ("", imported)


def test_no_device_id_is_made_for_telemetry(path, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    (home := tmp_path / "home").mkdir()
    watching = """import os, sys
def watch(event, arguments):
    if event == "import" and arguments[0].startswith("onnxruntime"):
        assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
sys.addaudithook(watch)"""
    finished = run_python(watching + SOLVING, path, 'bird like "night"', HOME=str(home))
    assert ("onnxruntime" in finished.stdout, list(home.iterdir())) == (True, [])


@pytest.fixture
def without_hub(tmp_path):
    """The environment of an empty cache, and of a hub that has nothing."""
    with serving({}) as origin:
        hub = {"HF_HUB_CACHE": str(tmp_path / "cache"), "HF_ENDPOINT": origin, "no_proxy": "127.0.0.1"}
        yield small_catalogue(tmp_path) | hub


def test_a_failed_download_is_one_line_and_fails_only_if_the_pack_was_named(lexicon_copy, without_hub):
    every = run_listplay("packs", "add", "--all", "--db", lexicon_copy, **without_hub)
    *_, skipped, added = every.stderr.splitlines()
    assert (every.returncode, added) == (0, "Added people.")
    assert skipped.startswith("Skipped: Cannot download the pack meaning")
    named = run_listplay("packs", "add", "meaning", "--db", lexicon_copy, **without_hub)
    _credit, error = named.stderr.splitlines()
    assert (named.returncode, error.startswith("Error: Cannot download")) == (1, True)


def test_a_wrong_file_in_the_cache_is_refused(empty_database, without_hub):
    pack = catalogue()["meaning"]
    folder = Path(without_hub["HF_HUB_CACHE"], "models--" + pack.repository.replace("/", "--"), "snapshots")
    (folder / pack.revision).mkdir(parents=True)
    (folder / pack.revision / pack.tokenizer[0]).write_text("{}")
    finished = run_listplay("packs", "add", "meaning", **without_hub)
    assert (finished.returncode, "its SHA-256 is wrong" in finished.stderr) == (1, True)


def test_without_the_runtime_the_pack_is_skipped_with_the_reason(lexicon_copy, tmp_path):
    program = "import sys; sys.modules['onnxruntime'] = None; from listplay.cli import main; main()"
    finished = run_python(program, "packs", "add", "--all", "--db", lexicon_copy, **small_catalogue(tmp_path))
    *_, skipped, added = finished.stderr.splitlines()
    assert (finished.returncode, "needs onnxruntime" in skipped, added) == (0, True, "Added people.")
