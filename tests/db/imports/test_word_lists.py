from contextlib import closing

import pytest

from db.errors import ListplayError
from db.imports import Report, Source, import_word_list, remove_imported
from db.imports.word_lists import listings_of
from db.store.connection import connect
from tests.db.packs.test_packs import about, state


def listed(text, report=None):
    return {
        each.text: (round(each.fame), each.unspaced)
        for each in listings_of(text, "a", None, report or Report())
    }


@pytest.mark.parametrize(
    "text",
    [
        "CAKEPAN;50\nICE CREAM;60\nXQZ;20\n",
        "word;score\r\ncakepan; 50; a comment\r\n\r\nice cream;60.0\r\nxqz;20",
        "# From a friend\ncakepan\t50\nice_cream\t60\nxqz\t20\n",
        'entry,score\ncakepan,50\n"ice cream",60\nxqz,20\n',
        '"cakepan";"50"\n"ice cream";"60"\n"xqz";"20"\n',
        "cakepan 50\nice cream 60\nxqz 20\n",
    ],
)
def test_a_word_list_in_any_form_gives_the_same_entries_less_its_junk(text):
    report = Report()
    assert listed(text, report) == {"cakepan": (50, True), "ice cream": (54, False)}
    assert report.skipped["junk score"] == 1


@pytest.mark.parametrize("scores", [(1, 3, 5), (12, 4000, 900_000), (0.1, 0.5, 0.9)])
def test_scores_on_another_scale_only_rank(scores):
    text = "".join(f"{word};{score}\n" for word, score in zip("abc", scores, strict=True))
    assert [fame for fame, _ in listed(text).values()] == [30, 42, 56]


def test_a_line_with_no_number_for_a_score_is_named():
    with pytest.raises(ListplayError, match='Line 2, "banjo;good"'):
        listed("acorn;50\nbanjo;good\n")


def test_a_table_is_not_taken_for_a_word_list():
    with pytest.raises(ListplayError, match="without --word-list"):
        listed("VT,F,1931,Ann,27\nVT,M,1931,Bo,5\n")


def test_a_word_list_is_filed_as_a_pack_is_and_removed_as_an_import_is(lexicon_copy):
    with closing(connect(lexicon_copy)) as connection:
        before, [(_, fame, *_)] = state(connection), about(connection, "banjo")
        text = "CAKEPAN;50\nBANJO;40\nGLIMMO;50;Shampoo brand\n"
        report = import_word_list(connection, text, "mine", source=Source("a.dict"), report=Report())
        assert (report.taken, report.added) == (3, 3)
        members = connection.execute("SELECT name FROM members WHERE set_name = 'mine'")
        assert {name for (name,) in members} == {"cake pan", "banjo", "Glimmo"}
        assert about(connection, "cakepan")[0][3] == {"mine", "phrase", "anything"}
        assert about(connection, "glimmo")[0][2:] == ("Shampoo brand", {"mine", "brand", "anything"})
        assert about(connection, "banjo")[0][1] == fame
        assert remove_imported(connection, "mine").removed == 3
        assert state(connection) == before
