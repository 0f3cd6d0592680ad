"""The control by which set-up and Print choose a word list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import RIGHT, draw_text, text_width
from letterfield.lexicon import Language
from letterfield.storage.list_editor import lists_to_play
from letterfield.storage.profile import Profile
from letterfield.ui.kit.boxes import Card, Pane, Policy, column, row
from letterfield.ui.kit.buttons import Button, DropDown
from letterfield.ui.kit.label import heading
from letterfield.ui.shell.stage import Stage
from letterfield.ui.words.list_menu import ListMenu, shortened
from letterfield.ui.words.word_lists import WordLists, open_word_lists


class ListPicker(DropDown):
    """Shows the chosen list's name. `key` is one for `Profile.word_list`, and is "" if there is no such list.

    `changed` is called when another list is chosen, and when the chosen one has been edited or deleted.
    """

    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        key: str,
        changed: Callable[[str], object],
        *,
        help_barred: bool = False,
    ) -> None:
        super().__init__(stage.look)
        self._stage, self._profile, self._changed, self._help_barred = stage, profile, changed, help_barred
        self._language = profile.language
        # The panel that was opened from here, and the lists that there were before it.
        self._editing: tuple[WordLists, set[str]] | None = None
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)
        self.set_key(key)
        self.clicked.connect(self._offer)
        stage.changed.connect(self._follow)

    def set_key(self, key: str) -> None:
        """Shows this list, without calling `changed`."""
        self._word_list = self._profile.word_list(key)
        self.key = key if self._word_list else ""
        self.set_label(printable(self._word_list.name) if self._word_list else _("Familiar words"))
        self.setAccessibleName(_("Word list: {name}").format(name=self.label))
        self.update()

    def set_language(self, language: Language) -> None:
        """Sets the language whose lists are offered first, and in which a new list begins."""
        self._language = language

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def paint_label(self, painter: QPainter, box: QRectF, ink: str) -> None:
        look, scale = self.look, self.look.scale
        muted = look.theme.muted if self.live else look.theme.faint
        if self._word_list:
            count = len(self._word_list.entries)
            words = ngettext("{count:,} word", "{count:,} words", count).format(count=count)
            draw_text(painter, box, words, look.pixels(13), muted, align=RIGHT)
            box.setWidth(box.width() - text_width(words, look.pixels(13)) - 8 * scale)
        size = look.pixels(15)
        draw_text(painter, box, shortened(self.label, size, Face.BOLD, box.width()), size, ink, Face.BOLD)

    def _offer(self) -> None:
        look, close = self.look, self._stage.close_panel
        menu = ListMenu(look, lambda key: close(partial(self._choose, key)))
        menu.show_lists(lists_to_play(self._profile, self._language), self.key, self._language)
        edit = Button(look, _("Make or edit a list…"), partial(close, self._edit))
        buttons = row(look, edit, None, Button(look, _("Cancel"), close))
        title = heading(look, _("Choose the words"), size=24)
        content = column(look, title, Pane(look, row(look, menu), height=464), buttons, pad=(28, 22))
        card = Card(look, content, width=460)
        card.setAccessibleName(title.text())
        card.setFocusProxy(menu)
        self._stage.open_panel(card)
        menu.scrollTo(menu.currentIndex())

    def _choose(self, key: str) -> None:
        self.set_key(key)
        self.setFocus()
        self._changed(self.key)

    def _edit(self) -> None:
        known = set(self._profile.lists.all())
        panel = open_word_lists(
            self._stage, self._profile, self.key, help_barred=self._help_barred, language=self._language
        )
        self._editing = panel, known

    def _follow(self) -> None:
        """Catches up once no panel lies over the picker. A list that was just made from here becomes the chosen one."""
        if not (self.isEnabled() and self.isVisible()):
            return
        key, editing, self._editing = self.key, self._editing, None
        if editing and editing[0].editor.key in self._profile.lists.all().keys() - editing[1]:
            key = editing[0].editor.key
        if key != self.key or self._profile.word_list(key) != self._word_list:
            self.set_key(key)
            self._changed(self.key)
