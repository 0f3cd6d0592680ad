"""How to play: a tab for each game and one for the keys, each a few pages long."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent

from letterfield.core.i18n import _
from letterfield.drawing.theme import PLAYER_ROLES, Role
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.ui.help import key_lists, letraplay_rules, wordspot_rules
from letterfield.ui.help.book import GUTTER, WIDTH
from letterfield.ui.help.pages import chapter_page
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.shell.stage import Stage

_PAD, _HEIGHT = 26, 600
_TURNS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_PageUp: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: 1}


class _Button(Button):
    """Leaves left and right to the panel. Qt's buttons would move the focus with them."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class HelpPage(NamedTuple):
    topic: str
    make_page: Callable[[], Pane]
    button: Button


class HelpCard(Card):
    def __init__(self, stage: Stage, topic: str, learn: Callable[[str], None], language: Language) -> None:
        look = stage.look
        super().__init__(look, width=3 * WIDTH + 2 * GUTTER + 2 * _PAD + 4, height=_HEIGHT)
        topics = {
            "letraplay": ("Letraplay", letraplay_rules.chapters(language), False),
            "wordspot": ("WordSpot", wordspot_rules.chapters(language), True),
            "keys": (_("Keys"), key_lists.chapters(stage.window().findChildren(QAction), language), False),
        }
        self.pages: list[HelpPage] = []
        self.index = 0
        self.page = Pane(look)
        self._tabs: dict[str, Button] = {}
        for name, (title, chapters, on_table) in topics.items():
            self._tabs[name], number = self._opener(title, size=17), 1
            for chapter in chapters:
                page = partial(chapter_page, look, chapter, number, language, on_table)
                self.pages.append(HelpPage(name, page, self._opener(chapter.title)))
                number += len(chapter.parts)

        earlier = _Button(look, _("‹ Back"), partial(self._turn, -1), height=44)
        later = _Button(look, _("Next ›"), partial(self._turn, 1), height=44)
        for button in (earlier, later):
            repeating(button)
        self._learn = _Button(
            look, _("Learn by playing"), lambda: stage.close_panel(partial(learn, self.topic)), height=44
        )
        self._close = _Button(look, _("Close"), stage.close_panel, fill=Role.MAIN, height=44)
        top = row(look, (heading(look, _("How to play"), size=28), 1), *self._tabs.values(), gap=6)
        self._holder = row(look, self.page)
        buttons = [earlier, *(entry.button for entry in self.pages), later, None, self._learn, self._close]
        self.setLayout(column(look, top, (self._holder, 1), row(look, *buttons, gap=6), gap=14, pad=(_PAD, 18)))
        self.setAccessibleName(_("How to play"))
        self.setFocusProxy(self._close)
        self._open(next((index for index, entry in enumerate(self.pages) if entry.topic == topic), 0))

    @property
    def topic(self) -> str:
        return self.pages[self.index].topic

    def read_aloud(self) -> None:
        """Announces the page. Labels take no focus, so a screen reader would pass over them."""
        announce(self, " ".join(label.text() for label in self.page.findChildren(Label)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            self._turn(_TURNS[event.key()])
        else:
            super().keyPressEvent(event)

    def _opener(self, label: str, size: float = 15) -> Button:
        """A button for the page that is about to be added."""
        button = _Button(self.look, label, partial(self._open, len(self.pages)), height=44, size=size)
        button.setCheckable(True)
        return button

    def _turn(self, by: int) -> None:
        self._open((self.index + by) % len(self.pages))

    def _open(self, index: int) -> None:
        old, self.page, self.index = self.page, self.pages[index].make_page(), index
        old.hide()
        old.deleteLater()
        self._holder.addWidget(self.page)
        self.page.show()
        focused = self.focusWidget()
        for at, entry in enumerate(self.pages):
            entry.button.setVisible(entry.topic == self.topic)
            entry.button.setChecked(at == index)
        for seat, (name, tab) in enumerate(self._tabs.items()):
            tab.setChecked(name == self.topic)
            tab.set_fill(PLAYER_ROLES[seat % 2] if name == self.topic else None)
        self._learn.setVisible(self.topic != "keys")
        if focused and focused.isHidden():
            self.pages[index].button.setFocus()
        if self.isVisible():
            self.read_aloud()


def show_help(stage: Stage, topic: str, learn: Callable[[str], None], language: Language = DEFAULT_LANGUAGE) -> None:
    """Opens the help at a game's name, at "keys", or else at its start. `learn` starts a game's lesson.

    The examples and the rulings are those of `language`.
    """
    card = HelpCard(stage, topic, learn, language)
    stage.open_panel(card)
    card.read_aloud()
