import io
import json
import subprocess
import sys

import pytest

from games import letraplay_document
from letterfield import __version__
from letterfield.cli import main
from letterfield.cli.output import say


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check", "FILE"),
        ("check no-such.letterfield", "no such file"),
        ("check a --jsno", "--jsno"),
        ("chekc a.letterfield", "no command “chekc”"),
        ("new chess", "chess"),
        ("new letraplay --count 0", "1 to 10,000"),
        ("new letraplay --count 10001", "1 to 10,000"),
        ("new letraplay --level 3", "--level"),
        ("new letraplay --seed x", "--seed"),
        ("new wordspot --quick", "letraplay only"),
        ("new wordspot --quick", "letraplay only"),
        ("new letraplay --deal rich", "wordspot only"),
        ("new wordspot --solo --computer easy", "no seat"),
        ("new letraplay --computer best", "not a strength"),
        ("new letraplay --computer 0", "not a strength"),
        ("new wordspot --computer 13", "1-12"),
        ("play a --computer 3,2.5", "not a strength"),
        ("play a", "--computer"),
        ("play a --computer easy,", "not a strength"),
        ("play a --computer easy,easy,easy", "one strength, or two"),
        ("play a --computer easy --turns -1", "0 or more"),
        ("play a --computer easy --turns 1 --moves 1", "not allowed with"),
    ],
)
def test_an_unusable_argument_gives_one_line_and_status_2(capsys, arguments, cause):
    status = main(arguments.split())
    out, err = capsys.readouterr()
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", [[], ["check"], ["new"], ["play"]])
def test_help(capsys, command):
    assert main([*command, "--help"]) == 0
    assert capsys.readouterr().out.startswith(" ".join(["usage: letterfield", *command]))


def test_version(capsys):
    assert (main(["--version"]), capsys.readouterr().out) == (0, f"Letterfield {__version__}\n")


def test_a_terminal_without_accents_gets_escapes(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", stream)
    say("Zoë")
    assert stream.buffer.getvalue().strip() == rb"Zo\xeb"


def test_a_system_error_is_one_line_and_leaves_the_callers_output_alone(monkeypatch, capsys):
    def fail(*_arguments, **_named):
        raise OSError("the disk is gone")

    monkeypatch.setattr("letterfield.cli.new.deal_game", fail)
    assert (main(["new", "wordspot"]), capsys.readouterr().err) == (2, "letterfield: the disk is gone\n")


def test_a_reader_that_stops_early_is_no_error():
    command = [sys.executable, "-m", "letterfield", "new", "wordspot", "--count", "10000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["game"] == "wordspot"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_check_and_new_load_neither_qt_nor_wordfreq(tmp_path):
    path = tmp_path / "game.letterfield"
    path.write_text(json.dumps(letraplay_document()))
    script = """
import sys
from letterfield.cli import main
statuses = [main(arguments) for arguments in (["check", sys.argv[1]], ["new", "letraplay"], ["new", "wordspot"])]
print(statuses, [name for name in ("PySide6", "wordfreq") if name in sys.modules])
"""
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True, check=True)
    assert run.stdout.splitlines()[-1] == b"[0, 0, 0] []"
