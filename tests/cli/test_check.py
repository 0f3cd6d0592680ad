import json

import pytest

from games import MISSPELT, WORDS, finding, letraplay_document, wordspot_document
from letterfield.cli import main
from letterfield.lexicon.personal import PersonalList
from letterfield.storage.profile import Profile

UNDER_WAY = {"legal": True, "over": False, "winner": None}
OVER = {"legal": True, "over": True, "turn": None}


@pytest.fixture
def check(tmp_path, capsys):
    def run(*documents, options=("--json",)):
        paths = [tmp_path / f"{number}.letterfield" for number in range(len(documents))]
        for path, document in zip(paths, documents, strict=True):
            path.write_text(json.dumps(document))
        status = main(["check", *map(str, paths), *options])
        out, err = capsys.readouterr()
        return status, [json.loads(line) if options else line for line in out.splitlines()], err.splitlines()

    return run


@pytest.mark.parametrize(
    ("document", "report"),
    [
        (
            letraplay_document(*finding(WORDS[4], WORDS[0]), "letter J10"),
            UNDER_WAY | {"turn": 1, "misses": [1, 0], "found": [["DOG", "GAME"], []]},
        ),
        (letraplay_document("resign"), OVER | {"winner": 1, "misses": [0, 0], "found": [[], []]}),
        (letraplay_document(words=[], phase="hiding"), UNDER_WAY | {"turn": 0, "misses": [0, 0], "found": [[], []]}),
        (wordspot_document("pass"), UNDER_WAY | {"turn": 1, "tokens": [28, 25], "hands": [1, 0], "score": None}),
        (wordspot_document("resign 1"), OVER | {"winner": 0, "tokens": [26, 25], "hands": [0, 0], "score": 25}),
    ],
)
def test_a_legal_game_reports_its_state(check, document, report):
    assert check(document) == (0, [report], [])


@pytest.mark.parametrize(
    ("document", "rule", "move"),
    [
        (letraplay_document(words=(*WORDS[:4], "DOG B5 B6 B7")), "L4", None),
        (letraplay_document("letter A1", "is A1 G", "vowel J10"), "L8", 1),
        (wordspot_document(rules={"tokens": [4, 25]}), "W2", None),
        (wordspot_document("mark ZORB 0,4 3,4"), "W10", 0),
    ],
)
def test_the_first_broken_rule_is_reported(check, document, rule, move):
    status, (report,), errors = check(document)
    assert report.pop("message").endswith(".")
    assert (status, report, errors) == (1, {"legal": False, "rule": rule, "move": move}, [])


def test_every_file_is_handled_in_order_and_the_worst_status_wins(check):
    status, reports, (error,) = check({"format": 2}, wordspot_document("resign 5"), wordspot_document())
    assert (status, [list(report)[1] for report in reports]) == (2, ["error", "rule", "over"])
    assert "0.letterfield" in error
    assert reports[0]["error"] in error


def test_the_personal_list_has_no_say(check, tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERFIELD_HOME", str(tmp_path))
    Profile(pytest.fail).words.set(PersonalList({"GAEM": ""}))
    assert check(letraplay_document(words=MISSPELT))[0] == 1


@pytest.mark.parametrize(
    ("document", "text"),
    [
        (letraplay_document("letter J10"), "Bo is to move. Ann: 1 miss, found nothing. Bo: 0 misses, found nothing."),
        (letraplay_document(phase="hiding"), "The words are still being hidden."),
        (wordspot_document("resign"), "Bo won, scoring 26. Ann: 26 tokens left. Bo: 25 tokens left."),
        (wordspot_document("pass", "place SETA 8,0"), "moves[1] breaks rule W3: The tile SETA is not in your hand."),
    ],
)
def test_the_report_for_people(check, document, text):
    (line,) = check(document, options=())[1]
    assert line.endswith(text)


def test_control_characters_do_not_reach_the_terminal(check):
    nasty = "a\x1b[2J\nb"
    documents = wordspot_document(players=[{"name": nasty}, {}]), wordspot_document(nasty)
    _status, lines, errors = check(*documents, options=())
    assert [line.isprintable() for line in lines + errors] == [True, True]
