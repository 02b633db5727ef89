import json

from listplay.output import json_text, print_rows, terminal_text

AWKWARD = 'a é→"\\/\n\t\x00\x1b\x7f\x85\x9b\xa0\u2028\u202e\u2066😀'


def test_json_keeps_any_text_and_holds_nothing_that_a_terminal_would_obey():
    written = json_text([AWKWARD])
    assert (json.loads(written), terminal_text(written)) == ([AWKWARD], written)


def test_a_table_is_aligned_whatever_the_width_of_its_characters(capsys):
    print_rows(["name", "n"], [["東京都", 1], ["Zoe\u0308", 2]], "table")
    assert capsys.readouterr().out.splitlines() == ["name    n", "------  -", "東京都  1", "Zoe\u0308     2"]
