"""Keeps every unfinished game on disk, and turns a finished one into a result.

Each sitting writes to a slot of its own, so two running copies never write to one file and no lock is needed.
"""

import datetime
import os
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from letterfield.core.errors import Unreadable
from letterfield.core.work import Work, finish
from letterfield.letraplay.hiding import Hiding
from letterfield.storage.cache import FolderCache
from letterfield.storage.files import clear_litter, read_text
from letterfield.storage.game_file import MAX_MEGABYTES, SUFFIX, id_of, load, save
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, BrokenRule, Record
from letterfield.storage.results import Results, result_of
from letterfield.storage.summary import Summary, summary_of

_FRAME_SECONDS = 0.02


@dataclass(frozen=True)
class Unfinished:
    slot: Path
    record: Record[AnyGame]
    saved: datetime.datetime


@dataclass(frozen=True)
class Listed:
    """An unfinished game whose moves have not been replayed."""

    slot: Path
    summary: Summary
    saved: datetime.datetime


class Autosave:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._folder = profile, profile.games_folder
        self.results = Results(profile)
        self._cache = FolderCache(self._folder, lambda name: name.endswith(SUFFIX), Summary)
        # Flushing can take longer than a frame, so it is done beside the window's thread.
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[bool] | None = None
        self._awaited = Event()
        # What could not be written yet. The writer's thread has this to itself until `safe` returns.
        self._behind: dict[Path, Record[AnyGame]] = {}
        # The games as they were last handed out.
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
        """The games of `listing`, each one replayed."""
        return [game for listed in finish(self.listing()) if (game := self.open(listed.slot))]

    def listing(self) -> Work[list[Listed]]:
        """The unfinished games, newest first. Also counts any that ended before a crash, and drops outgrown copies."""
        self.catch_up()
        found = yield from self._cache.reading(self._summarise)
        games = [
            Listed(self._folder / name, summary, datetime.datetime.fromtimestamp(written / 1e9))
            for name, ((written, _changed, _size), summary) in found.items()
        ]
        copies = Counter(game.summary.id for game in games if game.summary.id)
        doubtful: dict[str, list[Path]] = {}
        for game in games:
            if copies[game.summary.id] > 1 or self._uncounted(game.summary):
                doubtful.setdefault(game.summary.id or game.slot.name, []).append(game.slot)
        gone: set[Path] = set()
        for done, slots in enumerate(doubtful.values()):
            yield done / len(doubtful)
            gone |= set(slots) - {game.slot for game in self._sort_out(slots)}
        for folder in (self._folder, self._profile.folder):
            clear_litter(folder)
        self.results.clear_litter()
        games.sort(key=lambda game: (game.saved, game.summary.moves or 0), reverse=True)
        return [game for game in games if game.slot not in gone]

    def open(self, slot: Path) -> Unfinished | None:
        """Replays a listed game. None if it has since been damaged, or taken by another copy of the app."""
        if game := self._read(slot):
            self._listed[slot] = game.record
        return game

    def find(self, game_id: str) -> Unfinished | None:
        """The newest unfinished game with this id. One that ended before a crash is counted instead."""
        self.catch_up()
        games = self._sort_out([slot for slot in self._profile.autosaves() if _mentions(slot, game_id)])
        return next((self.open(game.slot) for game in games if game.record.id == game_id), None)

    def _summarise(self, slot: Path) -> Summary | None:
        game = self._read(slot)
        return summary_of(game.record) if game else None

    def _uncounted(self, game: Summary) -> bool:
        """Whether the game is over and has yet to be put away. A match between two games is not, once it counts."""
        return game.finished or (game.over and not (game.id and self.results.get(game.id)))

    def _sort_out(self, slots: list[Path]) -> list[Unfinished]:
        """Counts the games that are over, and drops outgrown copies. Returns those to go on with, newest first."""
        self.safe()
        newer: list[Unfinished] = []
        for game in sorted(filter(None, map(self._read, slots)), key=_age, reverse=True):
            if further := next((other for other in newer if _continues(other.record, game.record)), None):
                self._drop_outgrown(game.slot, further.record)
                continue
            newer.append(game)
            if game.record.outcome:
                self._count(game.record, game.slot, game.saved.date(), slots)
        return [game for game in newer if not game.record.finished and os.path.lexists(game.slot)]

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
            counted = self._count(record, slot, datetime.date.today(), self._profile.autosaves())
            worked = counted and (worked or record.finished)
        if not worked:
            self._behind[slot] = record
        return worked

    def _count(self, record: Record[AnyGame], slot: Path, day: datetime.date, others: Iterable[Path]) -> bool:
        """Stores the result, then drops the slot and earlier copies. Counting again, after a crash, changes nothing."""
        result = result_of(record, day)
        if result and not self.results.add(self._profile.players.with_ids(result), record):
            if record.match and not record.finished:
                # The match's next game will take this slot, so the result waits in one of its own.
                self._write(replace(record, match=None), self._folder / f"result-{id_of(record)}{SUFFIX}", again=True)
            return False
        for other in others:
            if other != slot and (copy := _peek(other, record.id)) and not copy.outcome and _continues(record, copy):
                self._drop_outgrown(other, record)
        if record.finished:
            with suppress(OSError):
                slot.unlink()
        return True


def _peek(slot: Path, game_id: str = "") -> Record[AnyGame] | None:
    """Loads the slot's game, or returns None."""
    with suppress(Unreadable, BrokenRule):
        if _mentions(slot, game_id):
            return load(slot)
    return None


def _mentions(slot: Path, game_id: str) -> bool:
    """Whether this id is in the slot's text. Asking that first saves replaying every other game."""
    with suppress(Unreadable):
        return game_id in read_text(slot, MAX_MEGABYTES)
    return False


def _age(game: Unfinished) -> tuple[datetime.datetime, int]:
    """The sort key: when it was saved, then its moves, as some drives keep the time only to two seconds."""
    return game.saved, game.record.move_count or 0


def _continues(newer: Record[AnyGame], older: Record[AnyGame]) -> bool:
    """Whether the newer is the same game played as far or further, as when a saved file is opened and played on."""
    if not newer.id or (newer.id, newer.match) != (older.id, older.match):
        return False
    if isinstance(newer.game, Hiding) or isinstance(older.game, Hiding):
        return newer.game == older.game
    moves = older.game.moves
    return newer.game.moves[: len(moves)] == moves and newer.opening == older.opening
