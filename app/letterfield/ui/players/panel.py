"""The list of players, to pick one from and to change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QListView

from letterfield.core.i18n import _
from letterfield.core.text import MAX_NAME, printable
from letterfield.drawing.theme import Role
from letterfield.storage.players import LocalPlayer, NameTaken, Players
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.form import Form
from letterfield.ui.kit.inputs import TextField, repeating
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.lists import ItemList, ListItem
from letterfield.ui.shell.stage import Action, Stage

_ROW, _ROWS = 38, 6


class PlayersPanel(Form):
    """`picked` gets the name of the player who was picked or added. `edited` follows a renaming or a removal."""

    def __init__(
        self, stage: Stage, players: Players, first: LocalPlayer, picked: Callable[[str], object], edited: Action
    ) -> None:
        look = stage.look
        self._stage, self._players, self._picked, self._edited = stage, players, picked, edited
        self._listed: list[LocalPlayer] = []
        self.start = self.list = ItemList(look, _("Players"), head_width=300, height=_ROW)
        self.list.setSelectionMode(QListView.SelectionMode.SingleSelection)
        self.list.activated.connect(self._pick)
        repeating(self.list.viewport())
        self._new = TextField(_("A new player’s name"), longest=MAX_NAME)
        self._new.returnPressed.connect(self._add)
        self._remove = Button(look, _("Remove…"), self._offer_removal, height=44)
        buttons = row(
            look,
            Button(look, _("Rename…"), self._offer_renaming, height=44),
            self._remove,
            None,
            Button(look, _("Close"), stage.close_panel, height=44),
            Button(look, _("Choose"), self._pick, fill=Role.FIRST_PLAYER, height=44),
            gap=8,
        )
        content = column(
            look,
            heading(look, _("Players"), size=24),
            caption(look, _("Each has their own results, dailies and preferences.")),
            Pane(look, row(look, self.list), height=_ROW * min(max(len(players.all()), 2), _ROWS) + 8),
            row(look, (self._new, 1), Button(look, _("Add"), self._add), gap=8),
            buttons,
            pad=(28, 22),
        )
        super().__init__(look, content, width=580)
        self.setAccessibleName(_("Players"))
        self._show(first)

    @property
    def _chosen(self) -> LocalPlayer:
        return self._listed[max(0, self.list.currentIndex().row())]

    def _show(self, chosen: LocalPlayer) -> None:
        self._listed = self._players.all()
        self.list.show_items([ListItem(None, printable(player.name), "") for player in self._listed])
        at = next((at for at, player in enumerate(self._listed) if player.id == chosen.id), 0)
        self.list.setCurrentIndex(self.list.model().index(at, 0))
        self._remove.setEnabled(len(self._listed) > 1)

    def _pick(self) -> None:
        self._stage.close_panel(partial(self._picked, self._chosen.given_name))

    def _add(self) -> None:
        if name := self._new.text().strip():
            self._stage.close_panel(partial(self._picked, self._players.add(name).given_name))
        else:
            self._new.setFocus()

    def _offer_renaming(self) -> None:
        look, player = self.look, self._chosen
        field = TextField(_("The new name"), player.given_name, longest=MAX_NAME)
        news = Label(look, _("Their results and preferences stay theirs."), size=14, colour=Role.MUTED, lines=2)

        def rename() -> None:
            if not field.text().strip():
                news.set_text(_("Type a name first."), Role.WARNING)
                return
            try:
                self._players.rename(player, field.text())
            except NameTaken as taken:
                news.set_text(str(taken), Role.WARNING)
            else:
                self._stage.close_panel(partial(self._after_edit, player))

        title = _("Rename {name}").format(name=printable(player.name))
        done = Button(look, _("Rename"), rename, fill=Role.FIRST_PLAYER, height=44)
        buttons = row(look, None, done, Button(look, _("Cancel"), self._stage.close_panel, height=44), gap=8)
        form = Form(look, column(look, heading(look, title, size=24), field, news, buttons, pad=(28, 22)), width=520)
        form.start = field
        form.setAccessibleName(title)
        field.returnPressed.connect(rename)
        field.selectAll()
        self._stage.open_panel(form)

    def _offer_removal(self) -> None:
        def remove() -> None:
            self._players.remove(player)
            self._after_edit(self._players.current)

        player = self._chosen
        text = _(
            "Their results are no longer shown, but are not deleted: add the same name again, and they come back. "
            "A game against another player still counts for that player."
        )
        title = _("Remove {name}?").format(name=printable(player.name))
        self._stage.ask(title, text, [(_("Remove"), remove), (_("Cancel"), None)])

    def _after_edit(self, chosen: LocalPlayer) -> None:
        self._show(chosen)
        self._edited()
