"""Letraplay's sheets for screen readers, square by square."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.drawing.square import SquareState
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import Question, Rung
from letterfield.letraplay.squares import SQUARES, Square, border
from letterfield.lexicon import Language
from letterfield.ui.kit.accessibility.reading import Element, Reading, sentences
from letterfield.ui.letraplay.hidden_sheet_view import HiddenSheetView
from letterfield.ui.letraplay.hiding_grid import HidingGrid
from letterfield.ui.letraplay.large_square import LargeSquare
from letterfield.ui.letraplay.phrases import question_in_words
from letterfield.ui.letraplay.search_grid import SearchGrid
from letterfield.ui.letraplay.small_sheet import SmallSheet

W = TypeVar("W", bound=QWidget)


class _Sheet(Reading[W, Square]):
    """A whole sheet. WORKAROUND (PySide 6.9 to 6.12): with no table interface, each name has its coordinate."""

    def keys(self) -> Sequence[Square]:
        return SQUARES


class SearchReading(_Sheet[SearchGrid]):
    def keys(self) -> Sequence[Square]:
        return SQUARES if self.widget.states else ()

    def cursor(self) -> Square:
        return self.widget.selected

    def element(self, key: Square) -> Element:
        grid, state = self.widget, self.widget.states[key.number]
        name = sentences(
            f"{key}.",
            _marks(state.marks),
            _standing(state.marks, grid.language),
            _("Part of {word}, which is found.").format(word=self._found_word(key)) if state.found else "",
            _("A word starts here.") * state.start,
            _("It cannot hold a letter.") * (state.shaded and state.marks.untouched),
            _pencil(state),
            _("The hint points here.") * (key in grid.hinted),
        )
        press = partial(grid.searcher.press, key, None) if grid.playable else None
        return Element(name, grid.grid.box_of(key), selected=key == grid.selected, press=press)

    def _found_word(self, square: Square) -> str:
        """The found word here. Words never touch, and run only right or down, so its squares sort in order."""
        states, word = self.widget.states, {square}
        while more := {near for near in border(word) if states[near.number].found}:
            word |= more
        return "".join(states[at.number].marks.standing for at in sorted(word))


class HidingReading(_Sheet[HidingGrid]):
    def cursor(self) -> Square:
        return self.widget.editor.cursor

    def element(self, key: Square) -> Element:
        grid, editor = self.widget, self.widget.editor
        if piece := editor.piece_at(key):
            onward = editor.next_square if editor.typing and key == editor.cursor else None
            said = sentences(
                _piece(piece, key),
                _("The referee refuses it.") * (piece in grid.faulty),
                _("The next letter goes in {square}.").format(square=onward) if onward else "",
            )
        elif any(map(editor.piece_at, border([key]))):
            said = _("Blocked: it is next to a letter.")
        else:
            said = _("Free.")
        selected = key == editor.cursor or (piece is not None and piece == editor.selected)
        press = partial(grid.edit, lambda now: now.clicked(key))
        return Element(sentences(f"{key}.", said), grid.grid.box_of(key), selected=selected, press=press)


class LargeSquareReading(Reading[LargeSquare, Question]):
    def keys(self) -> Sequence[Question]:
        return self.widget.state.marks.questions(self.widget.language)

    def element(self, key: Question) -> Element:
        large, letters = self.widget, key.letters(self.widget.language)
        pencilled = large.state.pencilled_out or large.state.pencilled >= set(letters) & set(large.state.marks.standing)
        name = sentences(
            question_in_words(key, large.square),
            _("The group is {letters}.").format(letters=_spelt(letters)) if key.rung is Rung.GROUP else "",
            _("Crossed out in pencil.") * pencilled,
        )
        press = partial(large.searcher.press, large.square, key)
        return Element(name, large.parts.areas[key], QAccessible.Role.Button, press=press)


class SmallSheetReading(_Sheet[SmallSheet]):
    def keys(self) -> Sequence[Square]:
        return SQUARES if self.widget.shown else ()

    def element(self, key: Square) -> Element:
        assert self.widget.shown
        view, seat = self.widget.shown
        search, own = view.searches[seat], self.widget.own_letters.get(key)
        name = sentences(
            f"{key}.",
            _marks(search[key]),
            _found(search.found_at(key)),
            _("You hid {letter} here.").format(letter=own) if own and not search[key].letter else "",
        )
        return Element(name, self.widget.grid.box_of(key))


class HiddenSheetReading(_Sheet[HiddenSheetView]):
    def element(self, key: Square) -> Element:
        sheet = self.widget
        if piece := next((piece for piece in sheet.sheet.pieces if key in piece.squares), None):
            said = sentences(_piece(piece, key), _("It has been found.") * (piece in sheet.search.found))
        else:
            said = _("Empty, and asked about.") if sheet.search[key].empty else _("Empty.")
        return Element(sentences(f"{key}.", said), sheet.grid.box_of(key))


def _spelt(letters: Iterable[str]) -> str:
    """The letters with commas, or a voice would try to say them as a word."""
    return ", ".join(letters)


def _marks(marks: Marks) -> str:
    if marks.letter:
        return _("Letter {letter}.").format(letter=marks.letter)
    return _("Not asked yet.") if marks.untouched else _("Empty.") if marks.empty else _("Holds a letter.")


def _standing(marks: Marks, language: Language) -> str:
    if marks.letter or not marks.holds_letter:
        return ""
    if marks.within(language.vowels):
        said = _("It is a vowel, one of {letters}.")
    elif marks.group(language):
        said = _("It is in group {group}, one of {letters}.")
    elif marks.within(language.consonants):
        said = _("It is a consonant, one of {letters}.")
    else:
        said = _("It could be any letter.")
    return said.format(group=marks.group(language), letters=_spelt(marks.standing))


def _pencil(state: SquareState) -> str:
    letters = _spelt(letter for letter in state.marks.standing if letter in state.pencilled)
    return sentences(
        _("Your guess is {letter}.").format(letter=state.guess) if state.guess else "",
        _("Crossed out in pencil.") * state.pencilled_out,
        _("The pencil crosses out {letters}.").format(letters=letters) if letters else "",
    )


def _found(word: Piece | None) -> str:
    return _("Part of {word}, which is found.").format(word=word.text) if word else ""


def _piece(piece: Piece, square: Square) -> str:
    index = piece.squares.index(square)
    said = _("{letter}, letter {number} of {word}.") if len(piece.squares) > 1 else _("{letter}, a trap.")
    return said.format(letter=piece.letters[index], number=index + 1, word=piece.text)
