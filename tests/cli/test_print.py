import json
import os
import subprocess
import sys

import pytest

from games import letraplay_document, wordspot_document
from letterfield.cli import main
from letterfield.ui.app import system
from paper import pdfs


@pytest.fixture
def run(qapp, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("went\nice-cream\ncafé\nox\ntree\nlamp\nfish\n", encoding="utf-8")
    (tmp_path / "empty.txt").write_text("")
    (tmp_path / "good.letterfield").write_text(json.dumps(letraplay_document("letter J10")))
    (tmp_path / "broken.letterfield").write_text(json.dumps(letraplay_document("vowel J10")))
    return lambda arguments: (main(["print", *arguments.split()]), *capsys.readouterr())


@pytest.mark.parametrize(
    ("arguments", "count", "text"),
    [
        ("letraplay", 4, "Level 1"),
        ("letraplay --count 3 --large --level 2 --quick", 9, "Level 2 · Quick"),
        ("wordspot --title Année", 4, "Année"),
        ("rules --seed 1", 2, "How to play"),
        ("class --count 4 --seed 12", 11, "Seed 12"),
        ("class --count 4 --junior --lower-case", 11, "Junior"),
        ("class --count 4 --junior --single-sided --parts sheets,key", 5, "MY GAME 1A"),
        ("class --count 4 --pupils 2b --no-word-bank", 2, "MY GAME 2B"),
        ("letraplay --count 1 --language es", 2, "N Ñ P Q R S"),
        ("rules --language fr", 2, "CŒUR"),
        ("puzzles --count 5", 8, "Puzzle 1"),
        ("puzzles --count 5 --single-sided", 7, "either way"),
        ("puzzles --count 2 --directions forwards --clues", 3, "to the right or down"),
        ("game --from good.letterfield", 4, "Bo is to move"),
    ],
)
def test_every_kind(run, arguments, count, text):
    assert run(f"{arguments} -o out.pdf --paper letter") == (0, f"out.pdf: {count} pages\n", "")
    pages = pdfs.read("out.pdf")
    assert (len(pages), pages[0].size) == (count, (612, 792))
    assert text in pages[0].text


def test_warnings_name_the_words(run):
    status, _out, err = run("class --words words.txt --count 2 --quick -o out.pdf")
    assert status == 0
    assert [line.rsplit(": ", 1)[1] for line in err.splitlines()] == ["ox", "went, ice-cream"]
    assert "café" in pdfs.read("out.pdf")[1].text


@pytest.mark.parametrize(("option", "guessed", "letters"), [("", True, "AÑO"), ("--language other", False, "ANO")])
def test_the_language_is_the_lists_unless_it_is_given(run, tmp_path, option, guessed, letters):
    (tmp_path / "es.txt").write_text("año\nniña\nmañana\n", encoding="utf-8")
    status, _out, err = run(f"class --junior --words es.txt --parts sheets --count 2 {option} -o out.pdf")
    assert (status, "guessed to be Spanish" in err) == (0, guessed)
    assert letters in "".join(char.text for char in pdfs.characters("out.pdf", 0))


def test_an_option_that_does_nothing_is_named(run):
    assert run("rules --large -o out.pdf")[::2] == (0, "letterfield: warning: --large has no effect on rules\n")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("rules", 2, "--output"),
        ("poster -o out.pdf", 2, "poster"),
        ("class --count 0 -o out.pdf", 2, "--count"),
        ("class --count 1001 -o out.pdf", 2, "1,000"),
        (f"rules --title {'x' * 81} -o out.pdf", 2, "80"),
        ("class --words absent.txt -o out.pdf", 2, "absent.txt: there is no such file"),
        ("class --words empty.txt -o out.pdf", 2, "no words"),
        ("class --words words.txt -o words.txt", 2, "would replace"),
        ("class --language other -o out.pdf", 2, "needs a word list"),
        ("class --count 4 --pupils 3A -o out.pdf", 2, "from 1A to 2B"),
        ("class --parts cards -o out.pdf", 2, "plan / bank / sheets / key"),
        ("puzzles --parts plan -o out.pdf", 2, "none of its parts"),
        ("game -o out.pdf", 2, "--from"),
        ("game --from words.txt -o out.pdf", 2, "words.txt"),
        ("game --from broken.letterfield -o out.pdf", 1, "L8"),
        ("rules -o absent/out.pdf", 2, "out.pdf cannot be written"),
        ("rules -o words.txt/out.pdf", 2, "out.pdf cannot be written"),
        ("rules -o .", 2, "folder"),
    ],
)
def test_bad_input_gets_one_line_and_changes_no_file(run, tmp_path, arguments, status, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result, out, err = run(arguments)
    assert (result, out, err.count("\n")) == (status, "", 1)
    assert cause in err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux leaves Qt's libraries to the system")
def test_a_missing_library_is_named(run, monkeypatch):
    monkeypatch.setitem(system.BASE, "libabsent.so.0", ("libabsent0", "absent"))
    status, _out, err = run("rules -o out.pdf")
    assert (status, err.count("\n")) == (2, 1)
    assert "apt install libabsent0" in err


def test_no_screen_is_needed_and_a_seed_repeats_between_runs(tmp_path):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    for run in "12":
        command = [sys.executable, "-m", "letterfield", "print", "class", "--count", "2", "--seed", "4", "-o", run]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment | {"PYTHONHASHSEED": run, "LC_ALL": "C"}, capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")
    assert pdfs.read(tmp_path / "1") == pdfs.read(tmp_path / "2")


@pytest.mark.parametrize(
    ("words", "ending"),
    [(["Z" * 490_000], "Z…."), (["Z" * length for length in range(900, 1900)], "and 950 more.")],
    ids=["long", "many"],
)
def test_endless_house_words_are_shortened(run, tmp_path, words, ending):
    (tmp_path / "game").write_text(json.dumps(wordspot_document(*(f"accept {word}" for word in words))))
    assert run("game --from game -o out.pdf")[0] == 0
    text = pdfs.read(tmp_path / "out.pdf")[0].text
    assert (ending in text, len(text) < 3000) == (True, True)
