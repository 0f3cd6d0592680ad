"""The table of a class's homework."""

from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.play.homework import Marksheet, Row
from letterfield.storage.csv_file import write_csv
from letterfield.storage.files import file_trouble
from letterfield.ui.game.phrases import aids_in_words, solo_score_in_words
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.lists import ItemList, ListItem
from letterfield.ui.shell.file_dialogs import choose_file, documents_folder
from letterfield.ui.shell.stage import Action, Stage

_ROW, _ROWS = 28, 13


class MarksheetPanel(Card):
    def __init__(self, stage: Stage, marksheet: Marksheet, paste: Action) -> None:
        look = stage.look
        self._stage, self.marksheet = stage, marksheet
        self._title, self._words = heading(look, size=24), Label(look, size=15)
        self.list, self.status = (
            ItemList(look, _("Results"), head_width=190, height=_ROW),
            Label(look, size=14, lines=2),
        )
        close = Button(look, _("Close"), stage.close_panel, fill=Role.FIRST_PLAYER, height=44)
        more, export = (
            Button(look, *option, height=44) for option in ((_("Paste more"), paste), (_("Export…"), self._export))
        )
        content = column(
            look,
            self._title,
            self._words,
            caption(look, _("Each pupil, the words that cost them most, and their score."), size=13, align=TOP),
            Pane(look, row(look, self.list), height=_ROW * _ROWS + 4),
            row(look, (self.status, 1), more, export, close, gap=8),
            gap=8,
            pad=(28, 20),
        )
        super().__init__(look, content, width=960)
        self.setFocusProxy(close)

    def show_rows(self, unread: int) -> None:
        """Shows the marksheet as it stands. `unread` is how many codes of the last paste were no result."""
        rows = self.marksheet.rows()
        titles = list(dict.fromkeys(each.homework for each in rows))
        count = ngettext("{homework}: {count} result", "{homework}: {count} results", len(rows))
        self._title.set_text(count.format(homework=titles[0] if len(titles) == 1 else _("Homework"), count=len(rows)))
        words = ", ".join(self.marksheet.costliest())
        self._words.set_text(_("The words that cost the class most: {words}").format(words=words) if words else "")
        self.list.show_items([_item(each, titled=len(titles) > 1) for each in rows])
        damaged = ngettext(
            "{count} code was damaged, and is left out. Ask for it again.",
            "{count} codes were damaged, and are left out. Ask for them again.",
            unread,
        )
        self.status.set_text(damaged.format(count=unread) if unread else "", Role.WARNING)

    def _export(self) -> None:
        start = documents_folder() / f"{_('Homework')}.csv"
        if path := choose_file(self._stage, _("Export the results"), start, _("Spreadsheets (*.csv)"), suffix="csv"):
            try:
                write_csv(path, self.marksheet.as_table())
            except OSError as error:
                self.status.set_text(file_trouble(path.name, error), Role.WARNING)
            else:
                self.status.set_text(_("Saved as {file}").format(file=printable(path.name)), Role.GOOD)


def _item(result: Row, *, titled: bool) -> ListItem:
    score = _("not solved") if result.score is None else solo_score_in_words(result.game, result.score)
    words = ", ".join(result.costliest)
    tail = ", ".join(filter(None, (score, aids_in_words(result.hints, 0))))
    return ListItem(None, result.name, f"{result.homework}: {words}" if titled else words, tail)
