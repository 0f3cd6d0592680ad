"""Letraplay on one page."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _
from letterfield.drawing.examples import examples, group_of
from letterfield.drawing.shapes import draw_box
from letterfield.drawing.square import SquareState
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import ANY_LETTER, CONSONANT, in_group, is_letter
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import Language
from letterfield.paper.canvas import Canvas, below, columns
from letterfield.paper.ink import FINE
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page
from letterfield.paper.pages.grids import draw_card, grid_in
from letterfield.paper.pages.reminders import draw_question, draw_shapes
from letterfield.paper.pages.search import draw_search_square
from letterfield.paper.pages.steps import Step, draw_steps
from letterfield.paper.word_kinds import alphabet_rulings, with_rulings

_POINTS = 7
_ASKED = "D3"
_SQUARE = 24 * MM


def example(language: Language) -> list[Piece]:
    return list(examples(language).sheet)


def letraplay_rules_page(language: Language) -> Page:
    return Page(_("How to play Letraplay"), partial(_draw, language))


def _draw(language: Language, canvas: Canvas) -> None:
    canvas.head(_("How to play Letraplay"), [_("Two players"), _("A pencil and two sheets each")])
    shown = examples(language)
    words = _(
        "Use dictionary words: a misspelt one loses you the game. Not allowed: names, brands, pronouns, "
        "abbreviations, words with a hyphen, exclamations, noises, and verb forms such as {first} or {second}. "
        "Plurals are fine."
    ).format(first=shown.verb[2], second=shown.verb[3])
    hide = [
        _(
            "On your MY GAME sheet, secretly write five words and two lone trap letters, one letter to a square. "
            "A word has four letters or more, but one of the five may have three."
        ),
        _(
            "Words run right or down, never left or up. At level 1 a word may bend once; at level 2 it may zigzag. "
            "Leave empty squares all round every word and trap: even corners must not touch."
        ),
        " ".join([with_rulings(words, shown.allowed | shown.refused), *alphabet_rulings(language)]),
    ]
    ask = [
        _(
            "Throw a die each; the higher starts. Pick a square of the other player’s grid, ask these questions in "
            "order, and mark the answers on your SEARCH sheet. After a yes, ask again. After a no, the turn passes. "
            "You may leave a square and come back to it. The last group or letter left needs no question."
        )
    ]
    win = [
        _(
            "When you have worked out every letter of a word, say it, and carry on. A wrong word counts as a no. "
            "Do not guess ahead: say a hidden word before you have all its letters, and you are out. "
            "The first to find all five words wins. The traps need not be found."
        ),
        _(
            "For a quick game, hide three words and one trap, and tell each other the first square and letter "
            "of each word."
        ),
    ]
    shapes = partial(draw_shapes, rules=Rules(level=2, language=language), zigzag=_("Zigzag: level 2"))
    steps = [
        Step(_("Hide your words"), hide, partial(_draw_example, language), 60 * MM, (shapes, 26 * MM)),
        Step(_("Ask your way in"), ask, under=(partial(_draw_ladder, language), _SQUARE + 17 * MM)),
        Step(_("Say the words, and win"), win),
    ]
    draw_steps(canvas, steps)


def _draw_example(language: Language, canvas: Canvas, box: QRectF) -> None:
    draw_card(canvas, grid_in(box, _POINTS), _POINTS, example(language))


def _draw_ladder(language: Language, canvas: Canvas, box: QRectF) -> None:
    letter = next(piece.letters[0] for piece in example(language) if str(piece.squares[0]) == _ASKED)
    group = group_of(letter, language)
    ladder, marks = (ANY_LETTER, CONSONANT, in_group(group), is_letter(letter)), Marks.blank(language)
    for number, (cell, question) in enumerate(zip(columns(box, len(ladder), 2 * MM), ladder, strict=True), 1):
        marks = marks.answered(question, True, language)
        square = QRectF(cell.x() + 6.6 * MM, cell.y() + MM, _SQUARE, _SQUARE)
        draw_search_square(canvas, square, SquareState(_ASKED, marks), language)
        draw_box(canvas.painter, square, 0, None, FINE)
        draw_question(canvas, below(cell, _SQUARE + 3.5 * MM), number)
        if number < len(ladder):
            tip = QPointF(square.right() + 16.5 * MM, square.center().y())
            for back in (QPointF(10, 0), QPointF(1.6, 1.2), QPointF(1.6, -1.2)):
                canvas.line(tip - back * MM, tip, FINE)
