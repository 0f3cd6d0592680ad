import ast
import pickle
from pathlib import Path
from string import Formatter

import pytest

import letterfield
from games import assert_sentence
from letterfield.core.errors import Refusal
from letterfield.core.refusals import WORDING


def blanks(code):
    return {name for _text, name, _spec, _conversion in Formatter().parse(WORDING[code]) if name}


@pytest.mark.parametrize("code", WORDING)
def test_every_refusal_is_a_sentence(code):
    details = {name: "It is no word." if name == "why" else "GAME" for name in blanks(code)}
    assert_sentence(str(Refusal("L1", code, **details)))


def test_every_refusal_in_the_source_has_its_wording_and_fills_its_blanks():
    files = Path(letterfield.__file__).parent.rglob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal"]
    written_out = [call for call in calls if isinstance(call.args[1], ast.Constant)]
    assert written_out
    for call in written_out:
        given = {keyword.arg for keyword in call.keywords}
        assert blanks(call.args[1].value) <= given or None in given, ast.unparse(call)


def test_a_players_text_in_a_refusal_is_short_and_harmless():
    message = str(Refusal("L2", "not-letters", word="{x}\x1b" + "A" * 5000))
    assert message.startswith("{x}\ufffdAAA")
    assert len(message) < 250


def test_a_refusal_can_be_pickled():
    refusal = pickle.loads(pickle.dumps(Refusal("L11", "claim-found", word="GAME")))
    assert (refusal.rule, str(refusal)) == ("L11", "You have already found GAME.")
