"""The inside of the window: one page, and over it perhaps a panel or a short notice."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, painting, see_through
from letterfield.drawing.theme import PLAYER_ROLES, Role
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label
from letterfield.ui.kit.look import Look
from letterfield.ui.shell.guard import Guard

if TYPE_CHECKING:
    from letterfield.ui.shell.sound import Sounds
    from letterfield.ui.shell.worker import Task, Worker

Action = Callable[[], object]
Option = tuple[str, Action | None]

_QUESTION_WIDTH = 560
_NOTICE_WIDTH = 560
_LONGEST_NEWS = 500
_NOTICE_MILLISECONDS = 7000


@dataclass(frozen=True)
class Pace:
    """The lengths of pauses and animations, in milliseconds."""

    # How long a NO stays on the asker's sheet.
    miss: int = 800
    # How long input is dropped once the turn or the curtain has changed hands.
    hand_over: int = 450
    motion: int = 240
    # The least time that the computer takes over a move, at normal speed.
    think: int = 850
    # Between the questions of a word that has been spelt.
    spell: int = 100

    @classmethod
    def instant(cls) -> "Pace":
        return cls(**dict.fromkeys(asdict(cls()), 0))


class Page(Pane):
    """A screen that fills the stage."""

    def notice_area(self) -> QRect:
        """The area at whose foot notices appear. It should hold no board."""
        return self.rect()

    def area_of(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self, QPoint()), widget.size())

    def commands(self) -> dict[str, Action]:
        """What the Play menu can do here and now."""
        return {}

    def refresh(self) -> None:
        """Shows things as they now stand. A panel may have changed the game, the settings or the word list."""

    def take_over(self, old: Any) -> None:
        """Carries on from a page of the same class, which this one has just replaced in another language."""


class Panel(Pane):
    """A card over the page. Escape closes it."""

    def __init__(self, look: Look, card: QWidget, close: Action | None) -> None:
        super().__init__(look, column(look, None, row(look, None, card, None), None, gap=0))
        self._close = close
        self.setFocusProxy(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._close:
            self._close()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), see_through(self.look.theme.scrim, 0.55))


class Notice(Pane):
    def __init__(self, look: Look, text: str, option: Option | None, width: float) -> None:
        label = Label(look, text, colour=Role.CARD, wrap_at=width - 36)
        button = [row(look, None, Button(look, *option, size=14))] if option else []
        super().__init__(look, column(look, label, *button, gap=8, pad=(18, 12)), width=width)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not option)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_box(painter, self.box, self.look.px(12), self.look.theme.ink)


class Stage(Pane):
    # Something on the stage, or in the game that it shows, has changed.
    changed = Signal()
    # The player wants to leave a page that cannot go on.
    stuck = Signal()
    room_changed = Signal()

    def __init__(self, look: Look, pace: Pace) -> None:
        super().__init__(look)
        self.pace = pace
        self.guard = Guard(look, self)
        self.page = Page(look)
        self.panels: list[Panel] = []
        self.notice: Notice | None = None
        self.footer: Pane | None = None
        self._told: tuple[Panel, str, str] | None = None
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MILLISECONDS)
        self._notice_timer.timeout.connect(self.clear_notice)

    @cached_property
    def worker(self) -> "Worker":
        from letterfield.ui.shell.worker import Worker

        worker = Worker(self)
        worker.gave_up.connect(self._offer_retry)
        return worker

    @cached_property
    def sounds(self) -> "Sounds":
        from letterfield.ui.shell.sound import Sounds

        return Sounds(self)

    def stop(self) -> None:
        self.show_page(Page(self.look))
        if "worker" in vars(self):
            self.worker.stop()
        if "voice" in vars(self.look):
            self.look.voice.close()

    def show_page(self, page: Page) -> None:
        """Replaces the page. The old one is destroyed, not hidden, so no secret outlives its screen."""
        self.guard.cancel()
        if "worker" in vars(self):
            self.worker.cancel_all()
        self.clear_notice()
        for old in (*self.panels, self.page):
            self._discard(old)
        self.panels, self.page = [], page
        self._present(page)
        self.changed.emit()

    def set_footer(self, footer: Pane | None) -> None:
        """Keeps a strip under every page until it is taken away. The pages shrink to leave it room."""
        old, self.footer = self.footer, footer
        if old:
            self._discard(old)
        if footer:
            footer.setParent(self)
            self.guard.watch(footer)
            footer.show()
        if old or footer:
            self.room_changed.emit()
            self._arrange()

    def open_panel(self, card: QWidget, *, must_answer: bool = False, dismissed: Action | None = None) -> None:
        self.guard.release()
        self.clear_notice()
        below = self._top()
        self.panels.append(Panel(self.look, card, None if must_answer else partial(self.close_panel, dismissed)))
        self._present(self._top())
        below.setEnabled(False)
        self.changed.emit()

    def close_panel(self, then: Action | None = None) -> None:
        closed = self.panels.pop()
        self._top().setEnabled(True)
        self._arrange()
        self._top().setFocus()
        self._discard(closed)
        self.changed.emit()
        if then:
            then()
        elif not self.panels:
            self.page.refresh()

    def ask(
        self,
        title: str,
        text: str,
        options: Sequence[Option],
        *,
        seat: int | None = None,
        must_answer: bool = False,
        dismissed: Action | None = None,
    ) -> None:
        """Puts a question, with its main option first and its harmless one last. Escape calls `dismissed`."""
        look, room = self.look, _QUESTION_WIDTH - 56
        buttons = [Button(look, label, partial(self.close_panel, action), height=44) for label, action in options]
        buttons[0].set_fill(PLAYER_ROLES[seat or 0])
        words = (Label(look, title, size=24, face=Face.DISPLAY, wrap_at=room), Label(look, text, wrap_at=room))
        content = column(look, *words, row(look, None, *buttons, gap=8, pad=(0, 4)), gap=14, pad=(28, 22))
        card = Card(look, content, width=_QUESTION_WIDTH)
        card.setAccessibleName(title)
        announce(self, f"{title} {text}")
        card.setFocusProxy(buttons[0 if must_answer else -1])
        self.open_panel(card, must_answer=must_answer, dismissed=dismissed)

    def tell(self, title: str, text: str) -> None:
        """Shows news in a panel. More under the same title joins that panel, and does not bury it."""
        if self.panels and self._told and self._told[:2] == (self.panels[-1], title):
            said = self._told[2]
            text = said if text in said or len(said) > _LONGEST_NEWS else f"{said}\n\n{text}"
            self.close_panel(lambda: None)
        self.ask(title, text, [(_("OK"), None)])
        self._told = (self.panels[-1], title, text)

    def notify(self, text: str, option: Option | None = None) -> None:
        """Shows a notice, which needs no answer. One with an option stays until the next move."""
        self.clear_notice()
        width = min(_NOTICE_WIDTH, self.page.notice_area().width() / self.look.scale)
        self.notice = Notice(self.look, text, option, width)
        self.notice.setParent(self)
        self.guard.watch(self.notice)
        self._arrange()
        self.notice.show()
        announce(self, text)
        if not option:
            self._notice_timer.start()

    def clear_notice(self) -> None:
        self._notice_timer.stop()
        notice, self.notice = self.notice, None
        if notice:
            if notice.isAncestorOf(self.focusWidget()):
                self._top().setFocus()
            self._discard(notice)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _offer_retry(self, task: "Task") -> None:
        way_out = (_("Not now"), task.abandon) if task.abandon else (_("Go to the home screen"), self.stuck.emit)
        self.ask(
            _("The computer has stopped answering"),
            _("Nothing is lost: your game is kept as it stands."),
            [(_("Try again"), partial(self.worker.enqueue, task)), way_out],
            must_answer=True,
        )

    def _top(self) -> Pane:
        return self.panels[-1] if self.panels else self.page

    def _present(self, layer: Pane) -> None:
        layer.setParent(self)
        self.guard.watch(layer)
        self._arrange()
        layer.show()
        layer.setFocus()

    def _arrange(self) -> None:
        foot = self.footer.maximumHeight() if self.footer else 0
        self.page.setGeometry(self.rect().adjusted(0, 0, 0, -foot))
        for panel in self.panels:
            panel.setGeometry(self.rect())
        if self.footer:
            self.footer.setGeometry(0, self.height() - foot, self.width(), foot)
            self.footer.setEnabled(not self.panels)
        if self.notice:
            self.notice.adjustSize()
            area, size = self.page.notice_area(), self.notice.size()
            self.notice.move(
                QPoint(area.center().x() - size.width() // 2, area.bottom() - size.height() - self.look.px(10))
            )

    @staticmethod
    def _discard(layer: QWidget) -> None:
        for timer in layer.findChildren(QTimer):
            timer.stop()
        layer.hide()
        layer.deleteLater()
