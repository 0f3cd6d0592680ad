"""The button that says who is playing."""

from letterfield.core.i18n import _
from letterfield.core.text import excerpt, printable
from letterfield.storage.profile import Profile
from letterfield.ui.kit.buttons import DropDown
from letterfield.ui.shell.stage import Action, Stage


class PlayerPicker(DropDown):
    """Shows the current player, and opens the list. `changed` is called after any change that is made there."""

    def __init__(self, stage: Stage, profile: Profile, changed: Action) -> None:
        super().__init__(stage.look, action=self._offer)
        self._stage, self._players, self._changed = stage, profile.players, changed
        self.show_player()

    def show_player(self) -> None:
        name = self._players.current.name
        self.set_label(excerpt(name, 20))
        self.setAccessibleName(_("Player: {name}").format(name=printable(name)))

    def _offer(self) -> None:
        from letterfield.ui.players.panel import PlayersPanel

        players = self._players
        self._stage.open_panel(PlayersPanel(self._stage, players, players.current, self._choose, self._follow))

    def _choose(self, name: str) -> None:
        self._players.choose(name)
        self._follow()

    def _follow(self) -> None:
        self.show_player()
        self._changed()
