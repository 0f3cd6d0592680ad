import pytest

from letterfield.core.text import excerpt, printable


@pytest.mark.parametrize("text", ["<b>Al</b> & Bo", "../x", "%1", "👩‍💻", "ليلى", "Zoë"])
def test_names_stay_as_typed(text):
    assert printable(text) == text


@pytest.mark.parametrize("char", ["\x1b", "\x07", "\x9b", "\u202e", "\u2028", "\ud800"], ids=ascii)
def test_control_characters_are_replaced(char):
    assert printable(f"a{char}b") == "a\ufffdb"


def test_an_excerpt_is_one_short_line():
    assert excerpt("one\ntwo three", 8) == "one two…"
    assert excerpt("one two", 7) == "one two"
