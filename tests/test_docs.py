"""The manual's examples are run, and its lists are held against the code."""

import dataclasses
import re
import shlex
import tomllib

import pytest
from click.testing import CliRunner

import listplay
from db.browse.sql import select
from db.text.letters import fold_words
from listplay.cli import MODULES, cli
from solvers.language.edits import EDITS
from solvers.language.functions import functions
from solvers.problem.sources import Catalog
from tests.benchmarks.wordings import leads_of
from tests.conftest import ROOT

DOCS = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(language, *pages):
    return [
        block
        for page in pages or DOCS
        for block in re.findall(rf"^```{language}\n(.*?)^```", DOCS[page], re.S | re.M)
    ]


def reference_examples():
    tables = re.findall(r"^\| Example .*?\n\n", DOCS["docs/language.md"], re.S | re.M)
    cells = [re.split(r"(?<!\\)\|", row)[1] for table in tables for row in table.strip().splitlines()[2:]]
    return [example.replace("\\|", "|") for cell in cells for example in re.findall("`(.*?)`", cell)]


@pytest.mark.parametrize("line", [line for block in blocks("listplay") for line in block.splitlines()])
def test_a_worked_query_has_its_answer_near_the_top(lexicon, line):
    expected = [fold_words(name) for name in line.rpartition("#")[2].split(",")]
    answers = [
        fold_words(" ".join(part.name for part in each.parts))
        for each in lexicon.solve(line, limit=3).answers
    ]
    assert any(all(f" {name} " in f" {answer} " for name in expected) for answer in answers), answers


@pytest.mark.parametrize("query", reference_examples())
def test_a_reference_example_has_an_answer(lexicon, query):
    assert lexicon.solve(query, limit=1).answers


def test_the_reference_shows_every_function(lexicon):
    shown = set(re.findall(r"(\w+)\(", " ".join(reference_examples())))
    assert shown >= {*functions(Catalog(lexicon._connection, [], {})), *EDITS}


def asked_examples():
    [table] = re.findall(r"^\| Wording .*?\n\n", DOCS["docs/asking.md"], re.S | re.M)
    return [
        (text, query.replace("\\|", "|"))
        for text, query in re.findall(r"^\| (.*) \| `(.*)` \|$", table, re.M)
    ]


@pytest.mark.parametrize(("text", "query"), asked_examples())
def test_a_wording_is_read_as_the_manual_says(lexicon, text, query):
    assert leads_of(lexicon, text)[0].reading.query == query


@pytest.mark.parametrize("query", blocks("sql"))
def test_a_cookbook_query_has_rows(crawled_path, query):
    with select(crawled_path, query, 60) as rows:
        assert rows.fetchone()


@pytest.mark.slow
def test_the_python_example_runs(lexicon_path, monkeypatch, capsys):
    monkeypatch.setenv("LISTPLAY_DB", str(lexicon_path))
    [example] = blocks("python", "docs/python.md")
    exec(example, {})
    working, *others = capsys.readouterr().out.splitlines()
    assert f"# {working}" in example
    assert others


def test_the_public_surface_is_the_documented_one():
    rows = dict(re.findall(r"^\| `([\w.]+).*?\| (.*) \|$", DOCS["docs/python.md"], re.M))
    methods = {f"Database.{name}" for name in vars(listplay.Database) if not name.startswith("_")}
    assert set(rows) == {*listplay.__all__, *methods} - {"Database"}
    for record in (listplay.Result, listplay.Answer, listplay.Part, listplay.Step, listplay.Entry):
        assert all(f"`{field.name}`" in rows[record.__name__] for field in dataclasses.fields(record))


@pytest.mark.parametrize("name", MODULES)
def test_a_command_is_in_the_readme_and_has_an_example_in_its_help(name):
    assert f"listplay {name}" in DOCS["README.md"]
    assert re.search(rf"Examples?:\n\s+listplay {name}\b", CliRunner().invoke(cli, [name, "--help"]).output)


def command_lines():
    helps = [CliRunner().invoke(cli, [name, "--help"]).output for name in MODULES]
    lines = [line for text in [*blocks("sh"), *helps] for line in text.splitlines()]
    return sorted(
        {match[1] for line in lines if (match := re.match(r"\s*(?:\.venv/bin/)?listplay (\w.*)", line))}
    )


@pytest.mark.parametrize("line", command_lines())
def test_a_command_line_uses_only_flags_that_exist(line):
    name, *arguments = shlex.split(line, comments=True)
    flags = {flag for parameter in cli.get_command(None, name).params for flag in parameter.opts}
    assert {argument for argument in arguments if argument.startswith("--")} <= {*flags, "--help"}


@pytest.mark.parametrize("page", DOCS)
def test_links_between_pages_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", DOCS[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert anchor in [fold_words(heading).replace(" ", "-") for heading in headings]


def test_the_changelog_opens_with_the_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert re.findall(r"^## (.*)", DOCS["CHANGELOG.md"], re.M)[0] == version
