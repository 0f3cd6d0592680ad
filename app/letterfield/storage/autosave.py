"""Keeps every unfinished game on disk, and turns a finished one into a result.

Each sitting writes to a slot of its own, so two running copies never write to one file and no lock is needed.
"""

import datetime
import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.letraplay.hiding import Hiding
from letterfield.storage.game_file import SUFFIX, load, save
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, BrokenRule, Record
from letterfield.storage.results import Results, result_of

_STALE_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Unfinished:
    slot: Path
    record: Record[AnyGame]
    saved: datetime.datetime


class Autosave:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._folder = profile, profile.games_folder
        self.results = Results(profile)
        # Flushing can take longer than a frame, so it is done beside the window's thread.
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[bool] | None = None

    def new_slot(self) -> Path:
        return self._folder / f"{os.urandom(8).hex()}{SUFFIX}"

    def keep(self, record: Record[AnyGame], slot: Path) -> None:
        """Waits for the write before, so the file is never more than one move behind."""
        self.safe()
        self._writing = self._writer.submit(self._write, record, slot)

    def safe(self) -> bool:
        """Waits for the last write, and returns whether it worked."""
        writing, self._writing = self._writing, None
        worked = writing.result() if writing else True
        self._writing = writing
        return worked

    def claim(self, slot: Path) -> Path:
        """A slot of our own for this game. If another copy still has it open, that one goes on in the old slot."""
        ours = self.new_slot()
        with suppress(OSError):
            return slot.rename(ours)
        return slot if os.path.lexists(slot) else ours

    def discard(self, slot: Path) -> None:
        self.safe()
        self._profile.troubles.attempt(self._folder, lambda: slot.unlink(missing_ok=True))

    def unfinished(self) -> list[Unfinished]:
        """Newest first. On the way it counts games that ended just before a crash, and drops outgrown copies."""
        self.safe()
        games: list[Unfinished] = []
        for game in sorted(filter(None, map(self._read, self._profile.autosaves())), key=lambda game: game.saved)[::-1]:
            if game.record.outcome:
                self._count(game.record, game.slot)
            if any(_continues(newer.record, game.record) for newer in games):
                self.discard(game.slot)
            elif not game.record.finished:
                games.append(game)
        for litter in self._folder.glob(".letterfield-*.tmp"):
            with suppress(OSError):
                if litter.stat().st_mtime < time.time() - _STALE_SECONDS:
                    litter.unlink()
        return games

    def _read(self, slot: Path) -> Unfinished | None:
        try:
            return Unfinished(slot, load(slot), datetime.datetime.fromtimestamp(slot.stat().st_mtime))
        except (Unreadable, BrokenRule, OSError) as error:
            self._profile.troubles.unreadable(slot, error)
            return None

    def _write(self, record: Record[AnyGame], slot: Path) -> bool:
        saved = self._profile.troubles.attempt(self._folder, lambda: save(record, slot))
        if record.outcome:
            return self._count(record, slot) and (saved or record.finished)
        return saved

    def _count(self, record: Record[AnyGame], slot: Path) -> bool:
        """The slot goes only once the result is safe, and counting again changes nothing: so a crash loses neither."""
        result = result_of(record, datetime.date.today())
        counted = result is None or self.results.add(result)
        if counted and record.finished:
            with suppress(OSError):
                slot.unlink()
        return counted


def _continues(newer: Record[AnyGame], older: Record[AnyGame]) -> bool:
    """Whether the newer is the same game played further, as when a saved file is opened and played on."""
    if isinstance(newer.game, Hiding) or isinstance(older.game, Hiding) or not newer.id or newer.id != older.id:
        return False
    earlier: AnyGame | None = newer.game
    for _move in range(len(newer.game.log) - len(older.game.log)):
        earlier = getattr(earlier, "previous", None)
    return earlier == older.game
