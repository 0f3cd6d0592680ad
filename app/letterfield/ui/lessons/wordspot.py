"""What the guide says and points at in the WordSpot lesson."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.drawing.shapes import around
from letterfield.play.lessons import Lesson
from letterfield.ui.lessons.guide import Target
from letterfield.ui.wordspot.page import WordSpotPage
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Mark, Move, Place

# One for each move of the lesson's file.
_STEPS = (
    _(
        "Be the first to spend all your tokens. Each letter of a word takes one. Drag across {word}, from its first "
        "letter to its last."
    ),
    _("Your tokens are down. Now the computer marks a word."),
    _(
        "Words may also run down, backwards or diagonally. One that lies on three tiles earns you a new tile. Mark "
        "{word}."
    ),
    _("The computer sees no word, so it passes. A pass brings a tile, but two more tokens as well."),
    _(
        "The computer passed: that cost it two more tokens. Before you mark, you may add one tile to the board. Drag "
        "yours to the yellow ring."
    ),
    _(
        "Letters under a token can be used again, for free. So {word} costs just the tokens that you have left. Mark "
        "it!"
    ),
)


def area(page: QWidget) -> QRect:
    assert isinstance(page, WordSpotPage)
    return QRect(page.log.mapTo(page, QPoint()), page.log.size())


def step(page: QWidget, lesson: Lesson) -> tuple[str, Target | None] | None:
    game, whole = lesson.record.game, lesson.whole
    if not isinstance(page, WordSpotPage) or not isinstance(game, Game):
        return None
    if game.outcome:
        return _(
            "You win! You score the tokens that the other player has left. In a real game you start with about 25."
        ), None
    index = len(game.log) + (page.board.turn.placement == whole.moves[len(game.log)])
    move = whole.moves[index]
    words = _STEPS[index].format(word=move.word if isinstance(move, Mark) else "")
    return words, partial(_pointing_at, page, move) if game.turn == 0 else None


def _pointing_at(page: WordSpotPage, move: Move) -> list[tuple[QWidget, QRectF]]:
    board, field = page.board, page.board.field
    if isinstance(move, Mark):
        return [(board, around(field.centre(spot), field.pitch * 0.76)) for spot in (move.first, move.last)]
    if isinstance(move, Place) and board.rack:
        return [(board, field.tile_box(move.slot)), (board, board.rack.tiles[0])]
    return []
