from solvers.problem import code
from solvers.problem.constraints import LENGTH
from solvers.problem.terms import Apply, Const, Operation, Run, join


def test_a_text_is_never_part_of_the_source(monkeypatch):
    sources, maker = [], code._maker
    monkeypatch.setattr(code, "_maker", lambda source: sources.append(source) or maker(source))
    text, run = "'}{1 / 0}\nraise", Run("raise")
    assert join([Const(text), run]).evaluator()({run: "!"}) == text + "!"
    assert sources and "raise" not in "".join(sources)


def test_a_term_is_worked_out_once_however_often_it_is_used():
    calls, run = [], Run("A")
    counted = Apply(Operation("counted", lambda text: calls.append(text) or text), run)
    assert join([counted] * 3).evaluator()({run: "ab"}) == "ababab"
    assert calls == ["ab"]


def test_a_term_has_no_value_if_a_part_has_none():
    run = Run("A")
    length = Apply(LENGTH, join([run, Apply(Operation("known", {"a": "b"}.get), run)])).evaluator()
    assert (length({run: "a"}), length({run: "z"})) == (2, None)
