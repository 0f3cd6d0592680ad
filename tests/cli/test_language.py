import json
import os
import subprocess
import sys
from functools import partial

import pytest

from letterfield.core.i18n import catalogue, own_name, set_language
from letterfield.core.i18n import pgettext as translate
from letterfield.worker.process import ThinkingProcess


def run(*arguments, **variables):
    command = [sys.executable, "-m", "letterfield", *arguments]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | variables
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    return ran.stdout + ran.stderr


def test_help_follows_the_setting_before_the_environment(home):
    (home / "settings.json").write_text(json.dumps({"format": 1, "app_language": "es"}))
    said = run("word", "--help", LANGUAGE="fr")
    for message in ("usage: ", "positional arguments"):
        assert message not in said
        assert catalogue("es").gettext(message) in said
    assert said.startswith(catalogue("es").gettext("usage: ") + "letterfield word ")


@pytest.mark.parametrize("contents", [b"", b"[1]", b"\xff{", b'{"app_language": 7}', b"[" * 100_000])
def test_damaged_settings_are_left_alone_and_the_system_decides(home, contents):
    (home / "settings.json").write_bytes(contents)
    assert run("check", "absent", LANGUAGE="fr").endswith(catalogue("fr").gettext("there is no such file") + "\n")
    assert [path.read_bytes() for path in home.iterdir()] == [contents]


@pytest.mark.parametrize("command", ["new letraplay --seed 1 --computer easy", "new wordspot --seed 1 --solo"])
def test_a_seed_gives_the_same_file_in_every_language(command):
    assert run(*command.split(), LANGUAGE="fr") == run(*command.split())


def test_json_keys_and_reasons_stay_english():
    english, french = (json.loads(run("word", "--json", "eaten", LANGUAGE=code)) for code in ("en", "fr"))
    assert english.keys() == french.keys()
    assert english["reason"] == french["reason"]


def test_the_thinking_process_speaks_the_language_of_the_moment():
    process = ThinkingProcess()
    try:
        for code in ("es", "fr", "en"):
            set_language(code)
            assert process.call(partial(translate, "this language’s own name", "English")) == own_name(code)
    finally:
        process.close()


def test_help_survives_a_terminal_without_accents():
    said = run("print", "--help", LANGUAGE="fr", PYTHONIOENCODING="ascii")
    assert "\\xe9" in said
    assert "Traceback" not in said
