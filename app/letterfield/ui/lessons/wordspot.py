"""What the guide points at in the WordSpot lesson."""

from letterfield.drawing.shapes import around
from letterfield.play.lessons.lesson import Lesson
from letterfield.ui.lessons.guide import Places
from letterfield.ui.shell.stage import Page
from letterfield.ui.wordspot.page import WordSpotPage
from letterfield.wordspot.moves import Mark, Place


def targets(page: Page, lesson: Lesson) -> Places:
    move = lesson.next_move
    if not isinstance(page, WordSpotPage) or move is None:
        return []
    board, field = page.board, page.board.field
    if move == board.turn.placement:
        move = lesson.whole.moves[len(board.turn.view.log) + 1]
    if isinstance(move, Mark):
        return [(board, around(field.centre(spot), field.pitch * 0.76)) for spot in (move.first, move.last)]
    if isinstance(move, Place) and board.rack:
        return [(board, field.tile_box(move.slot)), (board, board.rack.tiles[0])]
    return []
