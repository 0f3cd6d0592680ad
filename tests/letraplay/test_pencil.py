from games import square
from letterfield.letraplay.pencil import Pencil

D3 = square("D3")


def test_letters_are_crossed_out_and_restored():
    pencil = Pencil().toggled_letters(D3, "AEIOU")
    assert (pencil.letters_in(D3), pencil.letters_in(square("A1"))) == (set("AEIOU"), set())
    assert pencil.toggled_letters(D3, "AEIOU") == Pencil()


def test_a_partly_crossed_group_is_crossed_out_whole():
    assert Pencil().toggled_letters(D3, "B").toggled_letters(D3, "BCDFG").letters_in(D3) == set("BCDFG")


def test_restoring_a_square_brings_back_its_other_marks():
    pencil = Pencil().toggled_letters(D3, "B")
    assert pencil.toggled_square(D3).squares == {D3}
    assert pencil.toggled_square(D3).toggled_square(D3) == pencil
