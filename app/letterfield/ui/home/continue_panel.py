"""The unfinished games, to pick one from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QListView

from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.drawing.theme import Role
from letterfield.storage.autosave import Autosave, Unfinished
from letterfield.ui.game.setup_page import STRENGTHS
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import heading
from letterfield.ui.kit.lists import ItemList, ListItem
from letterfield.ui.shell.stage import Stage

_ROW, _ROWS = 44, 8


class ContinuePanel(Card):
    def __init__(
        self, stage: Stage, autosave: Autosave, games: list[Unfinished], resume: Callable[[Unfinished], None]
    ) -> None:
        look = stage.look
        self._stage, self._autosave, self._games, self._resume = stage, autosave, games, resume
        self.list = ItemList(look, _("Unfinished games"), head_width=110, height=_ROW)
        self.list.setSelectionMode(QListView.SelectionMode.SingleSelection)
        self.list.activated.connect(self._continue)
        repeating(self.list.viewport())
        buttons = row(
            look,
            Button(look, _("Throw away…"), self._offer_discard, height=44),
            None,
            Button(look, _("Close"), stage.close_panel, height=44),
            Button(look, _("Continue this game"), self._continue, fill=Role.FIRST_PLAYER, height=44),
            gap=8,
        )
        games_pane = Pane(look, row(look, self.list), height=_ROW * min(max(len(games), 3), _ROWS) + 8)
        content = column(look, heading(look, _("Unfinished games"), size=24), games_pane, buttons, pad=(28, 22))
        super().__init__(look, content, width=820)
        self.setFocusProxy(self.list)
        self._show()

    @property
    def _chosen(self) -> Unfinished:
        return self._games[max(0, self.list.currentIndex().row())]

    def _show(self) -> None:
        self.list.show_items([_item(game) for game in self._games])
        self.list.setCurrentIndex(self.list.model().index(0, 0))

    def _continue(self) -> None:
        self._resume(self._chosen)

    def _offer_discard(self) -> None:
        entry = _item(self._chosen)
        options = [(_("Throw it away"), partial(self._discard, self._chosen)), (_("Keep it"), None)]
        self._stage.ask(_("Throw this game away for good?"), f"{entry.head}: {entry.text}", options)

    def _discard(self, game: Unfinished) -> None:
        self._autosave.discard(game.slot)
        self._games.remove(game)
        self._show() if self._games else self._stage.close_panel()


def _item(unfinished: Unfinished) -> ListItem:
    record, count = unfinished.record, unfinished.record.move_count
    who = [
        f"{printable(player.name)} ({STRENGTHS[player.strength][0]})" if player.strength else printable(player.name)
        for player in record.players
    ]
    parts = [_("Daily puzzle of {date}").format(date=record.daily) if record.daily else _(" and ").join(who)]
    if record.match:
        parts.append(_("game {game} of {games}").format(game=len(record.match.scores) + 1, games=record.match.games))
    if count is None:
        parts.append(_("hiding words"))
    else:
        parts.append(ngettext("{count} move", "{count} moves", count).format(count=count))
    return ListItem(None, record.title, ", ".join(parts), f"{unfinished.saved:%Y-%m-%d %H:%M}")
