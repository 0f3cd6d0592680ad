"""The unfinished games, to pick one from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QListView

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import N_, _, ngettext
from letterfield.core.text import printable
from letterfield.drawing.theme import Role
from letterfield.play.sitting import Sitting
from letterfield.storage.autosave import Listed
from letterfield.storage.names import shown_name
from letterfield.ui.game.phrases import STRENGTHS, date_in_words
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import heading
from letterfield.ui.kit.lists import ItemList, LazyItems, ListItem
from letterfield.ui.players.language_picker import language_name
from letterfield.ui.shell.stage import Stage

_ROW, _ROWS = 44, 8
_AWAITS = {
    "move": N_("by message: your move"),
    "send": N_("by message: send your code"),
    "reply": N_("by message: their move"),
}


class ContinuePanel(Card):
    def __init__(self, stage: Stage, sitting: Sitting, games: list[Listed], resume: Callable[[Listed], None]) -> None:
        look = stage.look
        self._stage, self._sitting, self._games, self._resume = stage, sitting, games, resume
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
    def _chosen(self) -> Listed:
        return self._games[max(0, self.list.currentIndex().row())]

    def _show(self) -> None:
        self.list.show_items(LazyItems(tuple(self._games), self._item))
        self.list.setCurrentIndex(self.list.model().index(0, 0))

    def _continue(self) -> None:
        self._resume(self._chosen)

    def _offer_discard(self) -> None:
        entry = self._item(self._chosen)
        options = [(_("Throw it away"), partial(self._discard, self._chosen)), (_("Keep it"), None)]
        title, text = _("Throw this game away for good?"), f"{entry.head}\n{entry.text}"
        if self._chosen.summary.strengths == ("",):
            again = _("Only your first attempt counts. If you open the same game again, it goes on from here.")
            title, text = _("Throw this game away?"), f"{text}\n\n{again}"
        self._stage.ask(title, text, options)

    def _discard(self, game: Listed) -> None:
        self._sitting.throw_away(game.slot)
        self._games.remove(game)
        self._show() if self._games else self._stage.close_panel()

    def _item(self, listed: Listed) -> ListItem:
        return _item(listed, self._sitting.profile.language.code)


def _item(listed: Listed, usual_language: str) -> ListItem:
    game = listed.summary
    who = [
        f"{printable(name)} ({_(STRENGTHS[strength][0])})" if strength else printable(name)
        for name, strength in zip(map(shown_name, game.names), game.strengths, strict=True)
    ]
    daily = _("Daily WordSpot of {date}") if game.game == "wordspot" else _("Daily puzzle of {date}")
    who = [_("{first} and {second}").format(first=who[0], second=who[1])] if len(who) > 1 else who
    parts = [daily.format(date=date_in_words(game.daily)), *who] if game.daily else who
    if game.language != usual_language:
        parts.append(language_name(game.language))
    if game.match:
        parts.append(_("game {game} of {games}").format(game=game.match[0], games=game.match[1]))
    if game.awaits:
        parts.append(_(_AWAITS[game.awaits]))
    elif game.moves is None:
        parts.append(_("hiding words"))
    else:
        parts.append(ngettext("{count} move", "{count} moves", game.moves).format(count=game.moves))
    return ListItem(
        None, GAME_TITLES[game.game], ", ".join(parts), f"{date_in_words(listed.saved.date())}, {listed.saved:%H:%M}"
    )
