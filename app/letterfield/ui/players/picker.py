"""The button that names a player, and opens the list of them."""

from letterfield.core.i18n import _
from letterfield.core.text import excerpt, printable
from letterfield.storage.players import LocalPlayer
from letterfield.storage.profile import Profile
from letterfield.ui.kit.buttons import DropDown
from letterfield.ui.shell.stage import Action, Stage


class PlayerPicker(DropDown):
    """Picks the current player or, given one to start `looking_at`, only whom to look at.

    `changed` is called after any change that is made in the list.
    """

    def __init__(self, stage: Stage, profile: Profile, changed: Action, looking_at: LocalPlayer | None = None) -> None:
        super().__init__(stage.look, action=self._offer)
        self._stage, self._players, self._changed, self._looking_at = stage, profile.players, changed, looking_at
        self.show_player()

    @property
    def player(self) -> LocalPlayer:
        wanted = self._looking_at.id if self._looking_at else None
        return next((player for player in self._players.all() if player.id == wanted), self._players.current)

    def show_player(self) -> None:
        name = self.player.name
        self.set_label(excerpt(name, 20))
        self.setAccessibleName(_("Player: {name}").format(name=printable(name)))

    def _offer(self) -> None:
        from letterfield.ui.players.panel import PlayersPanel

        self._stage.open_panel(PlayersPanel(self._stage, self._players, self.player, self._choose, self._follow))

    def _choose(self, name: str) -> None:
        if self._looking_at:
            self._looking_at = self._players.playing_as(name)
        else:
            self._players.choose(name)
        self._follow()

    def _follow(self) -> None:
        self.show_player()
        self._changed()
