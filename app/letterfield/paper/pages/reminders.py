"""What a Letraplay sheet keeps in sight: the options, the shapes, the letter groups and the questions."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _
from letterfield.drawing.shapes import around, draw_box
from letterfield.drawing.sheet import Grid, example_shapes
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import Language
from letterfield.paper.canvas import CENTRE, Canvas, below, columns
from letterfield.paper.ink import FINE
from letterfield.paper.measures import MM
from letterfield.paper.pack_rules import PackRules
from letterfield.paper.pages.grids import draw_pieces
from letterfield.paper.typesetting import LINE_BREAK, Style


def options(rules: Rules) -> list[str]:
    if isinstance(rules, PackRules) and rules.junior:
        return ["Letraplay", _("Junior")]
    quick = [_("Quick")] if all(rules.revealed) and rules.words <= rules.quick().words else []
    short = [_("Short words")] if rules.short_words else []
    return ["Letraplay", _("Level {level}").format(level=rules.level), *quick, *short]


def shape_rule(rules: Rules) -> str:
    if rules.level == 1:
        return _("Words run right or down, with one bend at most. They never touch, even at a corner.")
    return _("Words run right or down, with any number of bends. They never touch, even at a corner.")


def draw_shapes(canvas: Canvas, box: QRectF, rules: Rules, *, zigzag: str = "") -> None:
    bend, zigzag, pieces = _("One bend"), zigzag or _("Zigzag"), example_shapes(rules)
    names = (_("Across"), _("Down"), bend, bend, zigzag, zigzag)
    for cell, piece, name in zip(columns(box, len(pieces), 0), pieces, names, strict=False):
        path = piece.squares
        height = cell.height() - canvas.small.leading - MM
        side = min(height, cell.width()) / len(path)
        extent = QPointF(path[-1].column + 1, path[-1].row + 1) * side
        corner = QPointF(cell.center().x(), cell.y() + height / 2) - extent / 2
        draw_pieces(canvas, Grid(corner, side), [piece])
        canvas.text(cell.center().x(), cell.bottom() - MM, name, canvas.small, CENTRE, cell.width())


def draw_groups(canvas: Canvas, cells: Sequence[QRectF], language: Language) -> None:
    groups = [(_("Vowels"), language.vowels)]
    groups += [(_("Group {number}").format(number=n), group) for n, group in enumerate(language.groups, 1)]
    for cell, (name, letters) in zip(cells, groups, strict=True):
        draw_box(canvas.painter, cell, 2 * MM, None, FINE)
        style, x = Style(17 if canvas.large else 14).bold, cell.center().x()
        top = cell.center().y() - (canvas.small.capitals + min(3 * MM, cell.height() / 7) + style.capitals) / 2
        canvas.text(x, top + canvas.small.capitals, name, canvas.small, CENTRE)
        canvas.text(
            x, 2 * cell.center().y() - top, " ".join(canvas.letters(letters)), style, CENTRE, cell.width() - 3 * MM
        )


def questions() -> list[tuple[str, str, str]]:
    return [
        (_("Is there a letter?"), _("Yes: fill in the small box."), _("No: cross out the square.")),
        (_("Is it a vowel?"), _("Or ask: is it a consonant?"), _("Cross out the wrong kind.")),
        (_("Is it in group …?"), _("Say 1 to 4. Not for vowels."), _("Cross out the wrong rows.")),
        (_("Is it this letter?"), _("Yes: write it in the middle."), _("No: cross it out.")),
    ]


def draw_question(canvas: Canvas, box: QRectF, number: int) -> None:
    question, *marks = questions()[number - 1]
    side = canvas.body.leading * 1.1
    disc = around(box.topLeft() + QPointF(side / 2, side / 2), side)
    draw_box(canvas.painter, disc, side, None, FINE)
    canvas.label(disc, str(number), canvas.small.bold, CENTRE)
    text = box.adjusted(side + 1.6 * MM, 0, 0, 0)
    canvas.label(QRectF(text.x(), text.y(), text.width(), side), question, canvas.body.bold)
    canvas.paragraph(below(text, side + 0.8 * MM), LINE_BREAK.join(marks), canvas.small)


def draw_questions(canvas: Canvas, box: QRectF) -> None:
    for number, cell in enumerate(columns(box, len(questions()), 2 * MM), 1):
        draw_question(canvas, cell, number)
