"""A MY GAME sheet on show, and the page on which a player looks at their own."""

from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.shapes import painting
from letterfield.drawing.sheet import Grid, draw_coordinates, draw_hidden_sheet
from letterfield.letraplay.view import View
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui import access
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.entries import Entry, EntryList
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.spread import Spread
from letterfield.ui.stage import Action, Page, Stage
from letterfield.ui.tables import LetraplayTable


class HiddenSheetView(Pane):
    def __init__(self, look: Look, view: View, hider: int) -> None:
        super().__init__(look)
        sheet = view.sheets[hider]
        assert sheet
        self.sheet, self._hider, self.search = sheet, hider, view.searches[-1 - hider]
        self.setAccessibleName("; ".join(map(str, sheet.pieces)))
        access.expose(self)

    @property
    def grid(self) -> Grid:
        return Grid.fitting(self.box.adjusted(0, 0, -2, -2))

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, theme = self.grid, self.look.theme
        with painting(self) as painter:
            draw_coordinates(painter, grid, theme)
            draw_hidden_sheet(painter, grid, self.sheet, self._hider, theme, self.search)


def word_list(look: Look, view: View, hider: int, vocabulary: Vocabulary | None, height: float) -> EntryList:
    sheet, found = view.sheets[hider], view.searches[-1 - hider].found
    words = EntryList(look, _("Words"), head_width=104, height=height)
    words.show_entries(
        [
            Entry(None, word.text, (vocabulary and vocabulary.meaning(word.text)) or "", _("found") * (word in found))
            for word in (sheet.words if sheet else ())
        ]
    )
    return words


class OwnSheetPage(Page):
    def __init__(self, stage: Stage, table: LetraplayTable, seat: int, back: Action) -> None:
        super().__init__(stage.look)
        look, view = stage.look, table.view(seat)
        banner = Banner(look)
        line = _("The solid ones have been found. Crosses show the empty squares that were asked about.")
        banner.say(seat, _("{name}’s own words").format(name=table.names[seat]), line)
        # A missing meaning would tell a Strict hider that their word is misspelt.
        words = word_list(look, view, seat, table.vocabulary if view.rules.friendly else None, 56)
        button = Button(look, _("Hide them again"), back, fill=look.theme.players[seat].solid, height=52, size=17)
        side = column(look, banner, (Card(look, row(look, words, pad=(16, 14))), 1), button)
        self.setLayout(
            row(look, Spread(look, Card(look, row(look, HiddenSheetView(look, view, seat), pad=(8, 8))), side))
        )
        self.setFocusProxy(button)
