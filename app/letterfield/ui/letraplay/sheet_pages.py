"""A MY GAME sheet with its words, and the page on which a player looks at their own."""

from letterfield.core.i18n import _
from letterfield.drawing.theme import PLAYER_ROLES
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.view import View
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.game.sidebar import BoardWithSidebar
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.lists import ItemList, ListItem
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.hidden_sheet_view import HiddenSheetView
from letterfield.ui.letraplay.readings import HiddenSheetReading
from letterfield.ui.shell.stage import Action, Page, Stage


def hidden_sheet(look: Look, view: View, hider: int) -> HiddenSheetView:
    sheet = HiddenSheetView(look, view, hider)
    expose(HiddenSheetReading(sheet))
    return sheet


def word_list(look: Look, table: LetraplayTable, hider: int, height: float) -> ItemList:
    view, vocabulary = table.view(), table.vocabulary
    sheet, found = view.sheets[hider], view.searches[-1 - hider].found

    def item(word: Piece) -> ListItem:
        # A missing meaning would tell a Strict hider that their word is misspelt.
        meaning = None if table.help_barred else vocabulary.meaning(word.text)
        # A stray click must not say a secret aloud.
        language = vocabulary.language(word.text) if word in found or view.outcome else ""
        tail = _("found") * (word in found)
        return ListItem(None, vocabulary.spelling(word.text), meaning or "", tail, language=language)

    words = ItemList(look, _("Words"), head_width=104, height=height)
    words.show_items([item(word) for word in (sheet.words if sheet else ())])
    return words


class OwnSheetPage(Page):
    def __init__(self, stage: Stage, table: LetraplayTable, back: Action) -> None:
        super().__init__(stage.look)
        look, view, (seat,) = stage.look, table.view(), table.seats
        banner = Banner(look)
        line = _("The solid ones have been found. Crosses show the empty squares that were asked about.")
        banner.set_text(seat, _("{name}’s own words").format(name=table.names[seat]), line)
        words = word_list(look, table, seat, 56)
        button = Button(look, _("Hide them again"), back, fill=PLAYER_ROLES[seat], height=52, size=17)
        side = column(look, banner, (Card(look, row(look, words, pad=(16, 14))), 1), button)
        self.setLayout(
            row(look, BoardWithSidebar(look, Card(look, row(look, hidden_sheet(look, view, seat), pad=(8, 8))), side))
        )
        self.setFocusProxy(button)
