"""Keeps every unfinished game on disk, and turns a finished one into a result.

Each sitting writes to a slot of its own, so two running copies never write to one file and no lock is needed.
"""

import datetime
import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from letterfield.core.errors import Unreadable
from letterfield.letraplay.hiding import Hiding
from letterfield.storage.files import clear_litter, read_text
from letterfield.storage.game_file import MAX_MEGABYTES, SUFFIX, id_of, load, save
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, BrokenRule, Record
from letterfield.storage.results import Results, result_of

_FRAME_SECONDS = 0.02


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
        self._awaited = Event()
        # What could not be written yet. The writer's thread has this to itself until `safe` returns.
        self._behind: dict[Path, Record[AnyGame]] = {}
        # The games as Continue last showed them.
        self._listed: dict[Path, Record[AnyGame]] = {}

    def new_slot(self) -> Path:
        return self._folder / f"{os.urandom(8).hex()}{SUFFIX}"

    def keep(self, record: Record[AnyGame], slot: Path) -> None:
        """Saves in the background. It waits for the write before, so the file is never more than one move behind."""
        try:
            if self.safe():
                self._profile.catch_up()
        finally:
            self._awaited.clear()
            self._writing = self._writer.submit(self._write_all, record, slot)

    def safe(self) -> bool:
        """Waits for the last write, and returns whether it worked."""
        self._awaited.set()
        writing, self._writing = self._writing, None
        worked = writing.result() if writing else True
        self._writing = writing
        return worked

    def catch_up(self) -> None:
        """Tries again whatever could not be saved: games that were left, results, settings and words."""
        self.safe()
        self._retry()
        self._profile.catch_up()

    def claim(self, slot: Path) -> Path:
        """Returns a slot of our own for this game. Another copy that has it open goes on in the old slot."""
        self.safe()
        ours, listed = self._take(slot), self._listed.pop(slot, None)
        # If the other copy has played on since the list was made, its moves are not ours to overwrite.
        return ours if ours and listed in (None, _peek(ours)) else self.new_slot()

    def discard(self, slot: Path) -> None:
        self.safe()
        self._behind.pop(slot, None)
        try:
            slot.unlink(missing_ok=True)
        except OSError as error:
            self._profile.troubles.failed(self._folder, error)

    def unfinished(self) -> list[Unfinished]:
        """The unfinished games, newest first. Also counts any that ended before a crash, and drops outgrown copies."""
        self.catch_up()
        found = sorted(filter(None, map(self._read, self._profile.autosaves())), key=_age, reverse=True)
        copies: dict[str, list[Record[AnyGame]]] = {}
        games = []
        for game in found:
            record, newer = game.record, copies.setdefault(game.record.id, [])
            if further := next((other for other in newer if _continues(other, record)), None):
                self._drop_outgrown(game.slot, further)
                continue
            newer.append(record)
            if record.outcome:
                self._count(record, game.slot, game.saved.date())
            if not record.finished:
                games.append(game)
        self._listed = {game.slot: game.record for game in games}
        for folder in (self._folder, self._profile.folder, self.results.folder):
            clear_litter(folder)
        return games

    def _read(self, slot: Path) -> Unfinished | None:
        try:
            return Unfinished(slot, load(slot), datetime.datetime.fromtimestamp(slot.stat().st_mtime))
        except (Unreadable, BrokenRule, OSError) as error:
            self._profile.troubles.unreadable(slot, error, self._folder)
            return None

    def _take(self, slot: Path) -> Path | None:
        with suppress(OSError):
            return slot.rename(self.new_slot())
        return None

    def _drop_outgrown(self, slot: Path, further: Record[AnyGame]) -> None:
        """Deletes an older copy of a game. It looks again first, as a running copy may have just added a move."""
        if (ours := self._take(slot)) and (record := _peek(ours)) and _continues(further, record):
            with suppress(OSError):
                ours.unlink()

    def _write_all(self, record: Record[AnyGame], slot: Path) -> bool:
        # The two threads share one interpreter, so the window gets a frame's start to paint the move.
        self._awaited.wait(_FRAME_SECONDS)
        worked = self._write(record, slot)
        if worked:
            self._retry()
        return worked

    def _retry(self) -> None:
        for slot, record in list(self._behind.items()):
            self._write(record, slot, again=True)

    def _write(self, record: Record[AnyGame], slot: Path, *, again: bool = False) -> bool:
        self._behind.pop(slot, None)
        worked = self._profile.troubles.attempt(self._folder, lambda: save(record, slot), quietly=again)
        if record.outcome:
            worked = self._count(record, slot, datetime.date.today()) and (worked or record.finished)
        if not worked:
            self._behind[slot] = record
        return worked

    def _count(self, record: Record[AnyGame], slot: Path, day: datetime.date) -> bool:
        """Stores the result, then drops the slot. Counting again changes nothing, so a crash loses neither."""
        result = result_of(record, day)
        if result and not self.results.add(result):
            if not record.finished:
                # The match's next game will take this slot, so the result waits in one of its own.
                self._write(replace(record, match=None), self._folder / f"result-{id_of(record)}{SUFFIX}", again=True)
            return False
        for other in self._profile.autosaves():
            if other != slot and (copy := _peek(other, record.id)) and not copy.outcome and _continues(record, copy):
                self._drop_outgrown(other, record)
        if record.finished:
            with suppress(OSError):
                slot.unlink()
        return True


def _peek(slot: Path, game_id: str = "") -> Record[AnyGame] | None:
    """Loads the slot's game, or returns None. Looking for the id first saves replaying every other game."""
    with suppress(Unreadable, BrokenRule):
        if game_id in read_text(slot, MAX_MEGABYTES):
            return load(slot)
    return None


def _age(game: Unfinished) -> tuple[datetime.datetime, int]:
    """The sort key: when it was saved, then its moves, as some drives keep the time only to two seconds."""
    return game.saved, 0 if isinstance(game.record.game, Hiding) else len(game.record.game.log)


def _continues(newer: Record[AnyGame], older: Record[AnyGame]) -> bool:
    """Whether the newer is the same game played as far or further, as when a saved file is opened and played on."""
    if not newer.id or (newer.id, newer.match) != (older.id, older.match):
        return False
    if isinstance(newer.game, Hiding) or isinstance(older.game, Hiding):
        return newer.game == older.game
    moves = older.game.moves
    return newer.game.moves[: len(moves)] == moves and _start(newer.game) == _start(older.game)


def _start(game: AnyGame) -> AnyGame:
    while earlier := getattr(game, "previous", None):
        game = earlier
    return game
