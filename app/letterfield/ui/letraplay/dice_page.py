"""The dice that decide who starts (L6)."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_die, kept, painting
from letterfield.drawing.text import CENTRE
from letterfield.drawing.theme import PLAYER_ROLES
from letterfield.letraplay.dice import Throws, starter
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.kit.motion import Motion
from letterfield.ui.shell.stage import Action, Page, Stage

_TUMBLES = 7


class _Die(Pane):
    def __init__(self, stage: Stage, seat: int, value: int) -> None:
        super().__init__(stage.look, height=190)
        self._seat, self._value = seat, value
        self.setAccessibleName(_("A die showing {value}").format(value=value))
        self._roll = Motion(self, 3 * stage.pace.motion)
        self._roll.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        left = 1 - self._roll.share
        with painting(self) as painter, kept(painter):
            painter.translate(self.box.center())
            painter.rotate((left * 300 + 7) * (1 if self._seat else -1))
            value = (self._value - 1 + int(left * _TUMBLES) * 5) % 6 + 1
            draw_die(painter, around(QPointF(), self.look.px(132)), value, self._seat, self.look.theme)


class DicePage(Page):
    def __init__(self, stage: Stage, table: LetraplayTable, throws: Throws, begin: Action) -> None:
        super().__init__(stage.look)
        self.throws = throws
        look, first, names = stage.look, starter(throws), table.names
        notes = [
            _("{name} has hidden a house word: one that is not in our dictionary.").format(name=name)
            for hider, name in enumerate(names)
            if table.has_house_word(hider)
        ]
        dice = [
            (column(look, _Die(stage, seat, value), Label(look, names[seat], size=18, face=Face.BOLD, align=CENTRE)), 1)
            for seat, value in enumerate(throws[-1])
        ]
        ties = ", ".join(f"{tie}–{tie}" for tie, _same in throws[:-1])
        how = _("First a tie ({ties}), so the dice were thrown again.") if ties else _("The higher throw starts.")
        button = Button(look, _("Start asking"), begin, fill=PLAYER_ROLES[first], height=54, size=18)
        content = column(
            look,
            caption(
                look,
                _("Both of you may look again.") if len(table.seats) > 1 else _("The words are hidden."),
                size=16,
                align=CENTRE,
            ),
            row(look, *dice, pad=(50, 6)),
            Label(look, _("{name} starts").format(name=names[first]), size=38, face=Face.DISPLAY, align=CENTRE),
            *(caption(look, note, size=15, align=CENTRE) for note in [how.format(ties=ties), *notes]),
            row(look, None, button, None, pad=(0, 10)),
            gap=10,
            pad=(30, 26),
        )
        self.setLayout(column(look, None, row(look, None, Card(look, content, width=680), None), None))
        self.setFocusProxy(button)
