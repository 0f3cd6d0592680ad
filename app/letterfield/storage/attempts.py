"""The first attempt at each solo game. It outlives the autosave, so that the game cannot be begun afresh."""

import json
from contextlib import suppress

from letterfield.core.errors import Unreadable
from letterfield.storage.files import encode, read_bytes
from letterfield.storage.game_file import MAX_MEGABYTES, SUFFIX, load, to_line
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, BrokenRule, Record

_FOLDER = "attempts"


class Attempt:
    """The file of one game's attempt. Every window that has the game open shares it."""

    def __init__(self, profile: Profile, game_id: str) -> None:
        self._path = profile.folder / _FOLDER / f"{game_id}{SUFFIX}"
        # The file as this window last read or wrote it.
        self.seen = self._contents()

    @property
    def begun(self) -> bool:
        return bool(self.seen)

    @property
    def overtaken(self) -> bool:
        """Whether another window has played on since this one last did."""
        return self._contents() not in (b"", self.seen)

    def read(self) -> Record[AnyGame] | None:
        with suppress(Unreadable, BrokenRule):
            return load(self._path)
        return None

    def write(self, record: Record[AnyGame]) -> None:
        """Writes at once and does not flush. It is the autosave that guards against a crash, and reports trouble."""
        if not self.overtaken:
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.write_bytes(encode(to_line(record)))
            self.seen = self._contents()

    def _contents(self) -> bytes:
        with suppress(Unreadable):
            return read_bytes(self._path, MAX_MEGABYTES)
        return b""


def id_of_attempt(profile: Profile, record: Record[AnyGame]) -> str:
    """The id under which the same person has begun the same sheet or tiles, or "". A code does not carry it."""
    opening, name = record.opening, record.players[0].name.casefold()
    # Looking for these first saves replaying every other game.
    telltales = [encode(json.dumps(text)[1:-1]) for text in getattr(opening, "tiles", record.words)]
    with suppress(OSError):
        for path in (profile.folder / _FOLDER).glob(f"*{SUFFIX}"):
            attempt = Attempt(profile, path.stem)
            kept = attempt.read() if all(text in attempt.seen for text in telltales) else None
            if kept and (kept.opening, kept.players[0].name.casefold()) == (opening, name):
                return kept.id
    return ""
