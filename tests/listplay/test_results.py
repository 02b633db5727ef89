from listplay import Answer, Part
from listplay.results import to_csv, to_table


def answer(reading, *parts):
    return Answer(
        tuple(Part(name, its_set, fame, (), variable) for name, its_set, fame, variable in parts),
        "W",
        reading=reading,
    )


TWO_READINGS = [
    answer(0, ("crane", "bird", 1, "a"), ("crate", "tool", 2, "b")),
    answer(1, ("rake", "tool", 3, "a"), ("drake", "bird", 4, "b"), ("owl", "bird", 5, None)),
    answer(2, ("cod", "fish", 6, "a")),
]


def test_a_table_of_several_readings_keeps_each_part_under_its_set():
    headings, rows = to_table(TWO_READINGS)
    assert headings[:5] == ["bird", "tool", "bird", "fish", "fame"]
    assert [row[:5] for row in rows] == [
        ["crane", "crate", None, None, "1 2"],
        ["drake", "rake", "owl", None, "4 3 5"],
        [None, None, None, "cod", "6"],
    ]


def test_so_does_its_csv():
    headings, rows = to_csv(TWO_READINGS)
    assert headings[2::4] == ["set_1", "set_2", "set_3", "set_4"]
    assert [row[2::4] for row in rows] == [
        ["bird", "tool", None, None],
        ["bird", "tool", "bird", None],
        [None, None, None, "fish"],
    ]


def test_one_query_keeps_its_own_order_and_names():
    answers = [
        answer(None, ("ham", "food", 1, None), ("sham", "word", 2, "w")),
        answer(None, ("Tide", "brand", 3, None)),
    ]
    assert to_table(answers)[0][:3] == ["food/brand", "w", "fame"]
    assert [row[1::4] for row in to_csv(answers)[1]] == [["ham", "sham"], ["Tide", None]]


def test_a_table_gives_no_fame_for_a_part_that_a_model_supplied():
    parts = Part("Hard Nut", "{…}", 100, ("llama",), supplied=True), Part("tundra", "word", 0, ())
    columns, rows = to_table([Answer(parts, "")])
    assert next(rows)[columns.index("fame")] == "- 0"
