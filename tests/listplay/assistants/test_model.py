"""No request is made here."""

import click
import pytest
from click.testing import CliRunner

from listplay import ListplayError
from listplay.assistants.model import Model, chosen_model
from listplay.options import model_options

URL, KEY = "http://localhost:1/v1", "sk-secret"
SETTINGS = {"LISTPLAY_MODEL": "llama", "LISTPLAY_MODEL_URL": URL, "LISTPLAY_MODEL_KEY": f"{KEY}\n"}


@pytest.mark.parametrize(
    ("flags", "environment", "expected"),
    [
        ([], {}, None),
        ([], SETTINGS, Model("llama", URL, KEY)),
        ([], SETTINGS | {"LISTPLAY_MODEL": None}, None),
        (["--model", ""], SETTINGS, None),
        (
            ["--model", "qwen", "--model-url", f"{URL}2", "--model-timeout", "5"],
            SETTINGS,
            Model("qwen", f"{URL}2", KEY, 5),
        ),
    ],
)
def test_flags_come_before_the_environment(flags, environment, expected):
    @click.command()
    @model_options
    @click.option("--other", default="kept")
    def command(**given):
        assert given == {"model": expected, "other": "kept"}

    assert CliRunner().invoke(command, flags, env=environment, catch_exceptions=False).exit_code == 0


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (["llama"], "Give the model's address"),
        ([None, URL], "Name the model"),
        (["listplay", URL], "model's name"),
        (["llama", "localhost:11434"], "web address"),
        (["llama", "http://localhost:port"], "web address"),
        (["llama", f"https://me:{KEY}@models.invalid"], "no password"),
        (["llama", "http://models.invalid/v1", KEY], "plain HTTP"),
        (["llama", "http://localhost.invalid/v1", KEY], "plain HTTP"),
        (["llama", URL, f"{KEY}\nHost: other"], "one line"),
        (["llama", URL, KEY, float("nan")], "above 0"),
    ],
)
def test_bad_settings_are_refused_without_showing_the_key(settings, message):
    with pytest.raises(ListplayError, match=message) as raised:
        chosen_model(*settings)
    assert KEY not in str(raised.value)


@pytest.mark.parametrize("url", [URL, "http://127.0.0.1:1", "http://[::1]:1", "https://models.invalid"])
def test_a_key_may_stay_on_this_machine_or_go_by_https(url):
    model = chosen_model("llama", url, KEY)
    assert model.key == KEY and KEY not in repr(model)
