"""Choosing the language of the app, for someone who may not be able to read the one on show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from letterfield.core.i18n import _, available_languages, current_language, own_name, system_language
from letterfield.drawing.shapes import around, pen
from letterfield.drawing.text import draw_text
from letterfield.drawing.theme import Role
from letterfield.storage.profile import Profile
from letterfield.ui.kit.boxes import column, row
from letterfield.ui.kit.buttons import Button, DropDown
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.shell.stage import Stage

_GLOBE, _BESIDE_GLOBE = 18, 27
_WIDTH = 460


def language_choices() -> dict[str, str]:
    """A label for each value of the setting. Every language is in its own name."""
    system = _("As the system ({language})").format(language=own_name(system_language()))
    return {code: own_name(code) for code in available_languages()} | {"": system}


class AppLanguagePicker(DropDown):
    def __init__(self, stage: Stage, profile: Profile, speak: Callable[[str], object]) -> None:
        super().__init__(stage.look, own_name(current_language()), self._offer)
        self._stage, self._settings, self._speak = stage, profile.settings, speak
        self.setAccessibleName(_("Language of the app: {language}").format(language=self.label))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self.look.px(_BESIDE_GLOBE), 0)

    def paint_label(self, painter: QPainter, box: QRectF, ink: str) -> None:
        scale = self.look.scale
        globe = around(QPointF(box.x() + _GLOBE / 2 * scale, box.center().y()), _GLOBE * scale)
        painter.setPen(pen(ink, 1.4 * scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(globe)
        painter.drawEllipse(globe.center(), globe.width() * 0.22, globe.height() / 2)
        painter.drawLine(QPointF(globe.left(), globe.center().y()), QPointF(globe.right(), globe.center().y()))
        draw_text(painter, box.adjusted(_BESIDE_GLOBE * scale, 0, 0, 0), self.label, self.look.pixels(15), ink)

    def _offer(self) -> None:
        from letterfield.ui.kit.form import Form

        look, stage, title = self.look, self._stage, _("Language of the app")
        buttons = {
            code: Button(look, label, partial(stage.close_panel, partial(self._speak, code)), height=48, size=17)
            for code, label in language_choices().items()
        }
        apart = _("This is for the menus, the help and printed pages. You choose the words’ language with each game.")
        content = column(
            look,
            heading(look, title, size=24),
            Label(look, apart, size=14, colour=Role.MUTED, wrap_at=_WIDTH - 56),
            *buttons.values(),
            row(look, None, Button(look, _("Close"), stage.close_panel, height=44), pad=(0, 4)),
            gap=8,
            pad=(28, 22),
        )
        card = Form(look, content, width=_WIDTH)
        card.setAccessibleName(title)
        card.start = chosen = buttons.get(self._settings.value.app_language, buttons[""])
        for button in buttons.values():
            button.setCheckable(True)
            button.setChecked(button is chosen)
        stage.open_panel(card)
