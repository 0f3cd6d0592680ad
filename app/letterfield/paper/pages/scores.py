"""WordSpot's score sheet."""

from PySide6.QtCore import QRectF

from letterfield.core.i18n import _
from letterfield.drawing.shapes import around, draw_box, inset
from letterfield.paper.canvas import CENTRE, Canvas, below, columns, rows
from letterfield.paper.ink import FIRM, HAIRLINE
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page
from letterfield.paper.pages.grids import draw_printed_token
from letterfield.paper.typesetting import Style
from letterfield.wordspot.match import MATCH_LENGTHS

_MATCHES = 4


def score_page() -> Page:
    return Page(_("Score sheet"), _draw)


def _draw(canvas: Canvas) -> None:
    canvas.head(_("Score sheet"), ["WordSpot"])
    canvas.introduce(
        _(
            "The winner of a game scores a point for each token that the loser has left. "
            "Play two, four or six games, and take turns to start. The higher total wins the match."
        )
    )
    for number, box in enumerate(rows(canvas.room.adjusted(0, 2 * MM, 0, -2 * MM), _MATCHES, 8 * MM), 1):
        table = canvas.section(box, _("Match {number}").format(number=number))
        canvas.blank(table.x(), table.x() + 55 * MM, table.y() + 4.5 * MM, _("Date"))
        _draw_match(canvas, table)


def _draw_match(canvas: Canvas, box: QRectF) -> None:
    games, names = max(MATCH_LENGTHS), 66 * MM
    body = below(box, 8 * MM)
    headings = [*(_("Game {number}").format(number=n + 1) for n in range(games)), _("Total")]
    for index, column in enumerate(columns(box.adjusted(names, 0, 0, 0), len(headings), 0)):
        total = index == games
        head = QRectF(column.x(), column.y(), column.width(), 8 * MM)
        canvas.label(head, headings[index], canvas.small.bold if total else canvas.small, CENTRE)
        cells = below(column, head.height())
        canvas.line(cells.topLeft(), cells.bottomLeft(), FIRM if total else HAIRLINE)
        if not total:
            starter = rows(cells, 2)[index % 2]
            canvas.text(starter.center().x(), starter.y() + 3.6 * MM, _("starts"), Style(6.5), CENTRE)
    canvas.rule(body.x(), body.right(), body.center().y())
    draw_box(canvas.painter, body, 2 * MM, None, FIRM)
    for seat, row in enumerate(rows(body, 2)):
        badge = around(row.center(), 6 * MM)
        badge.moveLeft(row.x() + 3 * MM)
        draw_printed_token(canvas, badge, seat)
        canvas.blank(badge.right() + 2.5 * MM, row.x() + names - 3 * MM, inset(badge, MM).bottom(), _("Name"))
