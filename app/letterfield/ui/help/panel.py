"""How to play."""

from collections.abc import Callable

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.ui.kit.boxes import Box, Card, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.stage import Stage

_COLUMN = 520


def _letraplay() -> list[tuple[str, str]]:
    return [
        (
            _("Hide"),
            _(
                "Each of you hides five words and two trap letters. Words run right or down, and never touch. No "
                "names, and no verb forms such as RAN."
            ),
        ),
        (
            _("Ask"),
            _(
                "Pick a square. Is there a letter? A vowel or a consonant? Which group? Which letter? After a yes you"
                " ask again. After a no it is the other player’s turn."
            ),
        ),
        (_("Win"), _("When you have worked out every letter of a word, say it. The first to find all the words wins.")),
        (_("Pencil"), _("Right-click a square, or any part of one, to cross it out for yourself. It costs nothing.")),
        (
            _("Keys"),
            _(
                "Arrows move. Space asks for a letter; V or C for vowel or consonant; 1 to 4 for a group; a letter "
                "for itself. Enter says the word. F2 is the pencil."
            ),
        ),
    ]


def _wordspot() -> list[tuple[str, str]]:
    return [
        (
            _("Mark"),
            _(
                "Find a word of three letters or more in a straight line, in any direction. Each of its free letters "
                "takes one of your tokens."
            ),
        ),
        (
            _("Tiles"),
            _(
                "A word that lies on three tiles earns you a secret tile. You may add one tile to the board at the "
                "start of a turn."
            ),
        ),
        (_("Pass"), _("No word? You draw a tile, and take two more tokens.")),
        (
            _("Win"),
            _("The first to spend their last token wins. You cannot mark a word that needs more tokens than you have."),
        ),
        (
            _("Keys"),
            _(
                "Arrows move. Space marks the first letter, then the last. T peeks at your tiles and takes one up. P "
                "passes. Esc lets go."
            ),
        ),
    ]


def _rules(look: Look, name: str, seat: int, steps: list[tuple[str, str]]) -> tuple[Box, int]:
    paragraphs = [
        column(
            look,
            Label(look, title, face=Face.BOLD),
            Label(look, text, size=14, colour=look.theme.muted, wrap_at=_COLUMN),
            gap=1,
        )
        for title, text in steps
    ]
    return column(look, heading(look, name, size=24, seat=seat), *paragraphs, None, gap=10), 1


def show_help(stage: Stage, topic: str, learn: Callable[[str], None]) -> None:
    look = stage.look
    close = Button(look, _("Close"), stage.close_panel, fill=look.theme.players[0].solid, height=44)
    games = row(look, _rules(look, "Letraplay", 0, _letraplay()), _rules(look, "WordSpot", 1, _wordspot()), gap=36)
    card = Card(look, column(look, games, row(look, None, close), pad=(30, 24)), width=2 * _COLUMN + 100)
    card.setFocusProxy(close)
    stage.open_panel(card)
