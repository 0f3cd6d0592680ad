"""The game in progress. Every change to it goes through here, and so to the disk."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from letterfield.core.text import printable
from letterfield.lexicon.personal import Vocabulary
from letterfield.storage.autosave import Autosave
from letterfield.storage.game_file import id_of
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record


class Session:
    """Without an autosave nothing is kept, and no result is counted."""

    def __init__(
        self,
        record: Record[AnyGame],
        profile: Profile,
        changed: Callable[[], object],
        autosave: Autosave | None = None,
        *,
        slot: Path | None = None,
        path: Path | None = None,
    ) -> None:
        self.record = replace(record, id=id_of(record))
        self.profile, self.autosave, self.path = profile, autosave, path
        self.slot = slot or (autosave.new_slot() if autosave else None)
        self._changed = changed
        self._unsaved = False

    @property
    def names(self) -> list[str]:
        return [printable(player.name) for player in self.record.players]

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would lose moves, because the autosave is failing. It is tried once more first."""
        if not self._unsaved or self.autosave is None or self.autosave.safe():
            return False
        self._keep()
        return not self.autosave.safe() and not self.record.finished

    @property
    def help_barred(self) -> bool:
        """The Strict referee allows no look-up until the game ends (L14, and so in W10)."""
        return not self.record.game.rules.friendly and not self.record.outcome

    @property
    def vocabulary(self) -> Vocabulary:
        rules = self.record.game.rules
        return self.profile.vocabulary(rules.language, rules.dictionary)

    def update(self, record: Record[AnyGame]) -> None:
        self.record, self._unsaved = record, True
        self._keep()
        self._changed()

    def set_game(self, game: AnyGame) -> None:
        self.update(replace(self.record, game=game))

    def saved_as(self, path: Path) -> None:
        self.path, self._unsaved = path, False
        self._changed()

    def vet(self, moves: Sequence[object]) -> None:
        """A lesson refuses here what is not its next step."""

    def scripted(self) -> Sequence[object] | None:
        """A lesson gives the computer's moves here."""
        return None

    def shown(self) -> None:
        """Called whenever the screen has changed. A lesson moves its guide here."""

    def _keep(self) -> None:
        if self.autosave and self.slot:
            self.autosave.keep(self.record, self.slot)
