import pytest

from letterfield.lexicon.language import ENGLISH, Language

WITH_ENYE = Language("es", "AEIOU", ("BCDFG", "HJKLM", "NÑPQRS", "TVWXYZ"))


@pytest.mark.parametrize(("typed", "folded"), [("año", "AÑO"), ("an\u0303o", "AÑO"), ("cañón", "CAÑON")])
def test_a_letter_of_the_alphabet_keeps_its_accent_and_no_other_does(typed, folded):
    assert len(WITH_ENYE.alphabet) == 27
    assert WITH_ENYE.fold(typed) == folded
    assert WITH_ENYE.spells(folded)


def test_the_same_letter_loses_its_accent_where_the_alphabet_lacks_it():
    assert ENGLISH.fold("cañón") == "CANON"
