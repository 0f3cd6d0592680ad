"""The first screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFocusEvent, QPainter

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import N_, _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_badge, draw_box, draw_path, draw_raised, inset, kept, pen
from letterfield.drawing.text import CENTRE, TOP, draw_text
from letterfield.drawing.theme import Role
from letterfield.storage.profile import Profile
from letterfield.ui.home.today_row import TodayRow
from letterfield.ui.kit.boxes import Pane, Policy, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.kit.look import Look
from letterfield.ui.players.picker import PlayerPicker
from letterfield.ui.shell.stage import Action, Option, Page, Stage

_PICKER_WIDTH = 260
_ABOUT = {
    "letraplay": N_("Hide five words on your grid, then question the other player’s, square by square."),
    "wordspot": N_("Spot words in a growing field of tiles, and be the first to spend all your tokens."),
}


class GameCard(Button):
    def __init__(self, look: Look, name: str, about: str, seat: int, action: Action) -> None:
        super().__init__(look, name, action)
        self._about, self._seat = about, seat
        self.cover: Callable[[QPainter, QRectF], None] | None = None
        self.setAccessibleDescription(about)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, scale = self.look.theme, self.look.scale
        solid, lifted = theme.players[self._seat].solid, self.underMouse() and self.isEnabled() and not self.isDown()
        face = draw_raised(
            painter,
            box.adjusted(0, 0 if lifted else 3 * scale, 0, 0),
            16 * scale,
            theme.card,
            solid if lifted else theme.shadow,
            (7 if lifted else 4) * scale,
        )
        if theme.outlined:
            draw_box(painter, face, 16 * scale, None, pen(theme.border, scale))
        inner = inset(face, 18 * scale)
        picture = QRectF(inner.x(), inner.y(), inner.width(), inner.width() / 2)
        draw_box(painter, picture, picture.height() * 0.04, theme.empty)
        if self.cover:
            self.cover(painter, picture)
        words = QRectF(inner.x() + 4 * scale, inner.bottom() - 94 * scale, inner.width() - 76 * scale, 44 * scale)
        draw_text(painter, words, self.label, 32 * scale, theme.ink, Face.DISPLAY)
        draw_text(painter, words.translated(0, 48 * scale), self._about, self.look.pixels(15), theme.muted, align=TOP)
        go = QRectF(inner.bottomRight() - QPointF(54, 72) * scale, inner.bottomRight() - QPointF(0, 18) * scale)
        draw_badge(painter, go, self._seat, solid)
        draw_path(painter, go, [(0.43, 0.32), (0.61, 0.5), (0.43, 0.68)], pen(theme.on_solid, 4 * scale))

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        scale = self.look.scale
        draw_box(
            painter,
            inset(box, scale).adjusted(0, 2 * scale, 0, 0),
            16 * scale,
            None,
            pen(self.look.theme.ink, 3 * scale),
        )


class QuietButton(Button):
    """A button that shows its box only under the pointer, so that a row of them leaves the eye to the games."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.isEnabled() and self.underMouse():
            super().paint(painter, box)
        else:
            draw_text(painter, box, self.label, self.look.pixels(15), self.look.theme.ink, align=CENTRE)


class HomePage(Page):
    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        choose: Callable[[str], None],
        resume: Action,
        today: TodayRow,
        others: list[Option],
        fade: int,
        language: Button,
    ) -> None:
        look = stage.look
        super().__init__(look)
        cards = [
            GameCard(look, title, _(_ABOUT[game]), seat, partial(choose, game))
            for seat, (game, title) in enumerate(GAME_TITLES.items())
        ]
        self._profile, self._picker = profile, PlayerPicker(stage, profile, self.refresh)
        today.languages.clicked.connect(lambda: self._offer_languages(stage))
        self._continue = Button(look, _("Continue"), resume, fill=Role.MAIN)
        buttons = [QuietButton(look, *option) for option in others]
        title = Label(look, "Letterfield", size=48, face=Face.DISPLAY, align=CENTRE)
        who = Pane(look, row(look, None, self._picker), width=_PICKER_WIDTH)
        content = column(
            look,
            row(look, Pane(look, row(look, language, None), width=_PICKER_WIDTH), (title, 1), who),
            caption(look, _("Two word games, for two players or one"), size=17, align=CENTRE),
            Pane(look, row(look, *cards, gap=24, pad=(0, 12)), height=400),
            today,
            row(look, None, self._continue, *buttons, None, gap=4, pad=(0, 10)),
            gap=0,
        )
        self.setLayout(column(look, None, row(look, None, Pane(look, content, width=1000), None), None, gap=0))
        self._cards, self._today, self._fade = cards, today, fade
        self._picker.hide()
        self._show_continue()

    def refresh(self) -> None:
        """Also fades the pictures in. They need most of both games' code, so they wait for the first frame."""
        from letterfield.drawing.covers import COVERS, Cover
        from letterfield.ui.kit.motion import Motion

        def draw(cover: Cover, painter: QPainter, box: QRectF) -> None:
            with kept(painter):
                painter.setOpacity(motion.share)
                cover(painter, box, self.look.theme, self._profile.language)

        self._show_continue()
        self._picker.show_player()
        self._picker.setVisible(len(self._profile.players.all()) > 1)
        self._today.refresh()
        if self._cards[0].cover is None:
            motion = Motion(self, self._fade)
            motion.play()
            for card, game in zip(self._cards, GAME_TITLES, strict=True):
                card.cover = partial(draw, COVERS[game])
        self.update()

    def _offer_languages(self, stage: Stage) -> None:
        from letterfield.ui.players.language_picker import offer_languages

        offer_languages(stage, self._profile.language.code, self._choose_language)

    def _choose_language(self, code: str) -> None:
        self._profile.settings.change(language=code)
        self.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """With a focus proxy instead, Tab would never reach the pickers at the top."""
        (self._cards[0] if self._continue.isHidden() else self._continue).setFocus()

    def _show_continue(self) -> None:
        self._continue.setVisible(bool(self._profile.autosaves()))
