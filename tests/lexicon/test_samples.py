"""Accuracy on model-labelled samples. A few labels are arguable, so these are thresholds and not lists of musts."""

import csv
from pathlib import Path

import pytest

from letterfield.lexicon import LANGUAGES, open_lexicon
from letterfield.lexicon.language import ENGLISH

SAMPLES = Path(__file__).parent / "samples"
# Another language's samples are in a folder named by its code.
NAMES = sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.rglob("*.tsv"))
LOOKALIKES = ("verb_forms.tsv", "lookalikes.tsv")


def cases(name):
    lines = (SAMPLES / name).read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    lexicon = open_lexicon(LANGUAGES[Path(name).parent.name or ENGLISH.code])
    return [(row, lexicon.verdict(row["word"])) for row in rows]


def assert_share(right, least):
    wrong = [word for word, is_right in right.items() if not is_right]
    assert 1 - len(wrong) / len(right) >= least, wrong


@pytest.mark.parametrize(("name", "least"), [(name, 0.95 if name in LOOKALIKES else 0.98) for name in NAMES])
def test_letraplay_verdicts(name, least):
    assert_share({v.word: v.letraplay == (row["letraplay"] == "yes") for row, v in cases(name)}, least)


@pytest.mark.parametrize("name", NAMES)
def test_wordspot_verdicts(name):
    clear = [(row, v) for row, v in cases(name) if row["wordspot"] != "?"]
    assert_share({v.word: v.wordspot == (row["wordspot"] == "yes") for row, v in clear}, 0.98)


@pytest.mark.parametrize("name", NAMES)
def test_reasons_for_refusals(name):
    refused = [(row, v) for row, v in cases(name) if row["letraplay"] == "no"]
    assert_share({v.word: v.reason in row["reason"].split("|") for row, v in refused}, 0.9)
