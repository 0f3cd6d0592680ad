"""What the guide points at in the Letraplay lesson."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from letterfield.letraplay.moves import ANY_LETTER, Ask, Say
from letterfield.play.lessons.lesson import COMPUTER, LEARNER, Lesson
from letterfield.ui.lessons.guide import Places
from letterfield.ui.letraplay.asking_page import AskingPage
from letterfield.ui.letraplay.hiding_page import HidingPage
from letterfield.ui.shell.stage import Page


def targets(page: Page, lesson: Lesson) -> Places:
    if isinstance(page, HidingPage) and lesson.record.move_count is None:
        squares = [word.squares[0] for word in lesson.whole.sheets[LEARNER].words[:-1]]
        if lesson.index < len(squares):
            return [(page.grid, page.grid.grid.box_of(squares[lesson.index]))]
        return _whole(page.fill_button if lesson.index == len(squares) else page.done_button)
    move = lesson.next_move
    if not isinstance(page, AskingPage) or not isinstance(move, Ask | Say):
        return []
    _by_ladder, *spelt = lesson.whole.sheets[COMPUTER].words
    if word := next((word for word in spelt if move.square in word.squares), None):
        if spelling := page.speller.spelling:
            return _whole(page.speller.ask_button) if spelling.letters == word.letters else []
        if page.grid.selected in word.squares:
            return _whole(page.card.spell)
        return [(page.grid, page.grid.grid.box_of(word.squares[0]))]
    if page.grid.selected != move.square or move == Ask(move.square, ANY_LETTER):
        return [(page.grid, page.grid.grid.box_of(move.square))]
    if isinstance(move, Say):
        return _whole(page.card.say)
    return [(page.card.large, page.card.large.parts.areas[move.question])] if page.card.isVisible() else []


def _whole(widget: QWidget) -> Places:
    return [(widget, QRectF(widget.rect()))] if widget.isVisible() else []
