import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import ENGLISH, seeded
from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.letraplay.moves import parse_move as letraplay_move
from letterfield.wordspot.moves import parse_move as wordspot_move

MOVES = [
    *((letraplay_move, text) for text in ["letter D3", "vowel J10", "consonant E3", "group D3 3", "is D3 S"]),
    *((letraplay_move, text) for text in ["say D3 GAME", "accept ZORB", "reject ZORB", "resign", "resign 1"]),
    *((wordspot_move, text) for text in ["place SETA -2,0", "mark GAME 0,0 3,0", "pass", "accept ZORB", "resign 0"]),
]
VERBS = sorted({text.split()[0] for _parse, text in MOVES})
ARGUMENTS = st.sampled_from(["D3", "k11", "3", "-1", "٣", "S", "ß", "0,0", "-2, 8", "9" * 5000]) | st.text(max_size=4)


@pytest.mark.parametrize(("parse", "text"), MOVES)
def test_a_move_is_written_as_it_is_read_whatever_its_case_and_spacing(parse, text):
    assert str(parse(text, ENGLISH)) == text
    assert str(parse(f" {text.swapcase().replace(' ', '  ')}\t", ENGLISH)) == text


def test_accents_are_folded():
    assert str(letraplay_move("say a1 cafe\u0301", ENGLISH)) == "say A1 CAFE"


def test_an_unknown_verb_needs_a_newer_version():
    with pytest.raises(NeedsNewerVersion, match="swap"):
        wordspot_move("swap SETA", ENGLISH)


@pytest.mark.parametrize(("text", "message"), [("group D3", "group D3 3"), ("is D3 ST", "is D3 S"), (" ", "empty")])
def test_a_garbled_move_says_what_is_wanted(text, message):
    with pytest.raises(Unreadable, match=message):
        letraplay_move(text, ENGLISH)


@seeded(400)
@given(
    st.sampled_from([letraplay_move, wordspot_move]),
    st.text() | st.builds(lambda verb, rest: " ".join([verb, *rest]), st.sampled_from(VERBS), st.lists(ARGUMENTS)),
)
def test_any_text_gives_a_move_or_a_clean_error(parse, text):
    try:
        move = parse(text, ENGLISH)
    except Unreadable as error:
        assert 0 < len(str(error)) < 200
    else:
        assert str(move).split()[0] == text.split()[0].lower()
