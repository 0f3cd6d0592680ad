"""WordSpot on one page."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _
from letterfield.drawing.examples import Examples, examples
from letterfield.drawing.shapes import around, draw_box, inset
from letterfield.drawing.tiles import Field, draw_loop, draw_tile_outline
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.paper.canvas import CENTRE, Canvas
from letterfield.paper.ink import FINE, FIRM, TINT
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page
from letterfield.paper.pages.grids import draw_board, draw_open_slots, draw_printed_token
from letterfield.paper.pages.steps import Step, draw_caption, draw_steps
from letterfield.wordspot.board import OPENING_SIDE, TILE_SIDE, Spot
from letterfield.wordspot.rules import PRINTED_TOKENS

_PITCH = 9.5 * MM


def wordspot_rules_page(language: Language = DEFAULT_LANGUAGE) -> Page:
    return Page(_("How to play WordSpot"), partial(_draw, examples(language)))


def _draw(shown: Examples, canvas: Canvas) -> None:
    canvas.head(_("How to play WordSpot"), [_("Two players"), _("Tiles and tokens")])
    set_up = _(
        "Shuffle the tiles. Lay out sixteen, face up and upright, in a square of four by four. The rest make a "
        "face-down pile. Whoever starts takes {first} tokens, and the other player {second}."
    ).format(first=PRINTED_TOKENS[0], second=PRINTED_TOKENS[1])
    mark = [
        _(
            "On your turn, find one word of three letters or more in a straight line: across, down or slanting, "
            "read either way. It may cross from tile to tile, but not over a gap."
        ),
        _(
            "Put one of your tokens on each of its letters that has none yet. At least one letter must be free, "
            "and you must have enough tokens for all that are."
        ),
        _("Any ordinary word counts, in any form. Names, brands, abbreviations and words with a hyphen do not."),
    ]
    tiles = [
        _(
            "If your word lies on three tiles or more, draw a tile from the pile. Keep it secret for as long as "
            "you like."
        ),
        _(
            "You may begin any later turn by adding one of your tiles to the board, upright, with a whole side "
            "against another tile. The board can grow in any direction. Then mark a word as usual."
        ),
    ]
    passing = _(
        "If you see no word, draw a tile and take two more tokens, and your turn is over. Once the pile is empty, "
        "four passes in a row with no tile added end the game: the player with fewer tokens wins, and scores the "
        "difference."
    )
    win = _(
        "The first to put down their last token wins, and scores a point for each token that the other has left. "
        "For a match, play two, four or six games, and take turns to start."
    )
    steps = [
        Step(_("Set up"), [set_up], _draw_table, 34 * MM),
        Step(_("Mark a word"), mark, partial(_draw_marking, shown), 44 * MM),
        Step(_("Earn tiles, and add them"), tiles, partial(_draw_growing, shown), 42 * MM),
        Step(_("Or pass"), [passing]),
        Step(_("Win"), [win]),
    ]
    draw_steps(canvas, steps)


def _draw_table(canvas: Canvas, box: QRectF) -> None:
    slots = [Spot(x * TILE_SIDE, y * TILE_SIDE) for x in range(OPENING_SIDE) for y in range(OPENING_SIDE)]
    pile = Spot((OPENING_SIDE + 1) * TILE_SIDE, 0)
    field = Field.fitting([*slots, pile], box, _PITCH)
    for slot in slots:
        draw_tile_outline(canvas.painter, inset(field.tile_box(slot), 0.2 * MM), FINE)
    for depth in (2, 1, 0):
        tile = field.tile_box(pile).translated(QPointF(depth, depth) * 0.6 * MM)
        draw_box(canvas.painter, inset(tile, 0.2 * MM), 0.7 * MM, TINT, FINE)
    canvas.text(tile.center().x() + 0.6 * MM, tile.bottom() + 5 * MM, _("Pile"), canvas.small, CENTRE)
    for seat, count in enumerate(PRINTED_TOKENS):
        centre = field.centre(pile.moved((0, 1), 5)) + QPointF(0, seat * 6.5 * MM)
        draw_printed_token(canvas, around(centre, 4.6 * MM), seat)
        canvas.text(centre.x() + 4 * MM, centre.y() + canvas.small.capitals / 2, f"× {count}", canvas.small)


def _draw_marking(shown: Examples, canvas: Canvas, box: QRectF) -> None:
    board, across, down = shown.board, shown.across, shown.down
    caption = _("{first} took four tokens. {second} then took three.").format(first=across.letters, second=down.letters)
    board = board.covering(across, 0).covering(down, 1)
    draw_board(canvas, Field.fitting(board.slots, draw_caption(canvas, box, caption), _PITCH), board)


def _draw_growing(shown: Examples, canvas: Canvas, box: QRectF) -> None:
    board, line, free = shown.board, shown.long, [Spot(6, 0), Spot(6, 2)]
    caption = _("{word} lies on three tiles, so it earns one.").format(word=line.letters)
    field = Field.fitting([*board.slots, *free], draw_caption(canvas, box, caption), _PITCH)
    draw_board(canvas, field, board)
    draw_open_slots(canvas, field, free)
    draw_loop(canvas.painter, field, line.spots[0], line.spots[-1], FIRM)
