"""Today's two dailies, the streak and the language of the words, on the home screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QPainter

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, draw_cross, draw_tick, inset, pen
from letterfield.drawing.text import CENTRE, draw_text
from letterfield.ui.kit.boxes import Pane, Policy, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.look import Look
from letterfield.ui.shell.stage import Action

if TYPE_CHECKING:
    from letterfield.play.daily import Dailies


class TodayButton(Button):
    """A name over how things stand. With a `seat` it has that game's mark, which is ticked or crossed once played."""

    def __init__(self, look: Look, label: str, action: Action | None, seat: int | None = None) -> None:
        super().__init__(look, label, action, height=58)
        self._seat = seat
        self._solved: bool | None = None
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def show_standing(self, text: str, solved: bool | None = None) -> None:
        self._solved = solved
        self.setAccessibleDescription(text)
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, scale, pixels = self.look.theme, self.look.scale, self.look.pixels
        lit = self.isEnabled() and self.underMouse()
        draw_box(painter, box, 12 * scale, theme.working if lit else theme.card, pen(theme.border, scale))
        margin = (8 if self._seat is None else 52) * scale
        name = QRectF(box.x() + margin, box.y() + 5 * scale, box.width() - 2 * margin, 25 * scale)
        draw_text(painter, name, self.label, pixels(16), theme.ink, Face.BOLD, CENTRE)
        standing = name.translated(0, 22 * scale)
        draw_text(painter, standing, self.accessibleDescription(), pixels(13), theme.muted, align=CENTRE)
        if self._seat is not None:
            self._paint_mark(painter, around(QPointF(box.x() + 30 * scale, box.center().y()), 28 * scale), self._seat)

    def _paint_mark(self, painter: QPainter, box: QRectF, seat: int) -> None:
        theme, scale = self.look.theme, self.look.scale
        colour = theme.players[seat].solid
        draw_badge(painter, box, seat, colour if self._solved else theme.card, pen(colour, 2 * scale))
        if self._solved:
            draw_tick(painter, box, theme.on_solid)
        elif self._solved is not None:
            draw_cross(painter, inset(box, 9 * scale), pen(colour, 2.5 * scale))


class TodayRow(Pane):
    """It says nothing until it is refreshed, since reading a result takes both games' code."""

    def __init__(
        self, look: Look, dailies: Callable[[], "Dailies"], play: Callable[[str], None], calendar: Action
    ) -> None:
        names = {"letraplay": _("Daily puzzle"), "wordspot": _("Daily WordSpot")}
        self._games = {
            game: TodayButton(look, name, partial(play, game), seat) for seat, (game, name) in enumerate(names.items())
        }
        self._calendar = TodayButton(look, _("Calendar"), calendar)
        self.languages = TodayButton(look, _("Words"), None)
        first, second = self._games.values()
        super().__init__(look, row(look, (first, 2), (self._calendar, 1), (self.languages, 1), (second, 2)))
        self._dailies = dailies

    def refresh(self) -> None:
        from letterfield.storage.results import WON
        from letterfield.ui.daily.phrases import standing_in_words, streak_in_words

        dailies = self._dailies()
        today = dailies.today()
        for game, button in self._games.items():
            result = dailies.result(game, today)
            button.show_standing(standing_in_words(dailies, game, today), result.outcome == WON if result else None)
        self.languages.show_standing(dailies.language.name)
        self._calendar.show_standing(streak_in_words(dailies.streak()))

    def changeEvent(self, event: QEvent) -> None:
        # The window may have stood open overnight.
        if event.type() is QEvent.Type.ActivationChange and self._calendar.accessibleDescription():
            self.refresh()
        super().changeEvent(event)
