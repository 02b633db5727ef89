import inspect
from functools import cache

from solvers.ask.weights import weights
from solvers.english import meaning
from solvers.english.parse import builders
from solvers.english.parse.rules import grammar
from solvers.english.parse.wildcards import WILDCARDS

RULES = grammar().rules
ELEMENTS = [element for rule in RULES.values() for each in rule for element in each.elements]


def fields_of(alternative):
    """The names that a match of it can capture. Its own value has the name ""."""
    found = set()
    for element in alternative.elements:
        found |= {key for key, _ in element.fields}
        if element.rule and not element.test:
            found |= {key or element.field or "" for key in fields_given_by(element.rule)}
        elif element.field and not element.test:
            found.add(element.field.strip("_"))
    return found


_visiting = set()


@cache
def fields_given_by(rule):
    if rule in WILDCARDS or rule in _visiting:
        return {""} if rule.isalpha() else set()
    _visiting.add(rule)
    found = set().union(*({""} if each.builder else fields_of(each) for each in RULES[rule]))
    _visiting.remove(rule)
    return found


def test_each_rule_that_is_called_exists_and_each_is_called():
    called = {element.rule for element in ELEMENTS if element.rule}
    assert called | {"Statement"} == {*RULES, *WILDCARDS}


def test_each_builder_takes_all_that_its_rule_can_capture():
    unknown = []
    for name, alternatives in RULES.items():
        for each in (each for each in alternatives if each.builder):
            build = getattr(builders if each.builder.islower() else meaning, each.builder)
            takes = inspect.signature(build).parameters
            if all(one.kind != one.VAR_KEYWORD for one in takes.values()):
                unknown += [(name, each.builder, key) for key in fields_of(each) - {"", *takes}]
    assert not unknown


def test_each_mark_has_a_cost():
    assert {element.mark for element in ELEMENTS if element.mark} <= set(weights().costs)
