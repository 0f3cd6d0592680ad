"""Finished games. Each has a file of its own, named by its id: so it counts once, and two copies never collide."""

import datetime
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Protocol

from letterfield.core.errors import Unreadable
from letterfield.core.strength import STEPS, Strength
from letterfield.core.work import Work, finish
from letterfield.letraplay.game import Game as Letraplay
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.lexicon.entry import Entry
from letterfield.storage.cache import FolderCache
from letterfield.storage.document import Document, Fields
from letterfield.storage.files import clear_litter
from letterfield.storage.game_file import SUFFIX, id_of, load, save
from letterfield.storage.names import COMPUTER_NAME
from letterfield.storage.record import ID_PATTERN, AnyGame, Record
from letterfield.storage.settings import ALONE, PERSON
from letterfield.storage.stored import Troubles, read_stored, write_stored
from letterfield.wordspot.game import Game as WordSpot

WON, LOST, DRAWN = "won", "lost", "drawn"
# The misses of the second of two people, which older results do not hold.
UNKNOWN = -1
_NAMED_STEPS = {strength.value: strength.step for strength in Strength}


@dataclass(frozen=True)
class Result:
    """One finished game. `outcome` and `misses` are those of the first person at the table."""

    id: str
    game: str
    date: str
    # A strength, "person" or "alone".
    opponent: str
    outcome: str
    names: tuple[str, ...] = ()
    misses: int = 0
    score: int = 0
    hints: int = 0
    take_backs: int = 0
    daily: bool = False
    words: tuple[str, ...] = ()
    par: int | None = None
    # The turns of a solo WordSpot game.
    turns: int = 0
    # The second of the names played elsewhere.
    by_message: bool = False
    # The code of the words' language, or "other".
    language: str = DEFAULT_LANGUAGE.code
    # For a game from a word list: the list's spelling and own meaning of each of the words.
    spellings: tuple[str, ...] = ()
    meanings: tuple[str, ...] = ()
    # A daily that was begun after its day.
    late: bool = False
    # The ids of the players who have the `local_names`. Older results have none.
    player_ids: tuple[str, ...] = ()
    other_misses: int = UNKNOWN
    # The computer's step of strength. It is 0 in older results.
    step: int = 0

    @property
    def local_names(self) -> tuple[str, ...]:
        """The names of the one or two people who played on this machine."""
        if self.opponent == PERSON and not self.by_message:
            return self.names[:2] or ("",)
        # An older result has the names by seat, also if the computer had the first.
        second = self.opponent not in (PERSON, ALONE) and not self.player_ids and self.names[:1] == (COMPUTER_NAME,)
        return (self.names[-1:] if second else self.names[:1]) or ("",)

    @property
    def solo_score(self) -> int:
        """The misses or turns of a solo game."""
        return self.turns or self.misses

    @property
    def opponent_step(self) -> int | None:
        """The step at which the computer played, if it did."""
        return self.step if self.step in STEPS else _NAMED_STEPS.get(self.opponent)

    def from_other_side(self) -> "Result":
        """A game between two people, as the second of them had it."""
        return replace(
            self,
            outcome={WON: LOST, LOST: WON}.get(self.outcome, self.outcome),
            names=self.names[::-1],
            player_ids=self.player_ids[::-1],
            misses=self.other_misses,
            other_misses=self.misses,
        )

    @property
    def entries(self) -> list[Entry]:
        if len(self.words) == len(self.spellings) == len(self.meanings):
            return list(map(Entry, self.words, self.spellings, self.meanings))
        return [Entry(word, word) for word in self.words]


def result_of(record: Record[AnyGame], today: datetime.date) -> Result | None:
    """The game's result. None while it goes on, and for one that no person played."""
    game, outcome, away = record.game, record.outcome, record.away_seat
    seat = next((seat for seat, player in enumerate(record.players) if not player.strength and seat != away), None)
    if outcome is None or seat is None:
        return None
    alone, names = len(record.players) == 1, tuple(player.name for player in record.players)
    listed = {entry.letters: entry for entry in record.word_list.entries} if record.word_list else {}
    entries = [listed.get(word) or Entry(word, word) for word in record.words] if listed else []
    other = record.players[-1 - seat]
    misses = [search.misses for search in game.searches] if isinstance(game, Letraplay) else [0, 0]
    return Result(
        id_of(record),
        record.name,
        record.daily or today.isoformat(),
        ALONE if alone else str(other.strength or PERSON),
        WON if outcome.winner == seat else DRAWN if outcome.winner is None and not alone else LOST,
        names[::-1] if seat else names,
        misses[seat],
        outcome.score,
        record.hints,
        record.take_backs,
        bool(record.daily),
        record.words,
        turns=game.turns if isinstance(game, WordSpot) and alone else 0,
        late=record.late,
        by_message=away is not None,
        language=record.language,
        spellings=tuple(entry.spelling for entry in entries),
        meanings=tuple(entry.meaning for entry in entries),
        other_misses=UNKNOWN if alone else misses[1 - seat],
        step=(other.step or other.strength.step) if other.strength else 0,
    )


class Home(Protocol):
    """What the results need of a `Profile`."""

    folder: Path
    troubles: Troubles


class Results:
    def __init__(self, profile: Home) -> None:
        self.folder, self._troubles = profile.folder / "results", profile.troubles
        self._games_folder = profile.folder / "finished"
        self._cache = FolderCache(self.folder, lambda name: name.startswith("game-") and name.endswith(".json"), Result)

    def add(self, result: Result, record: Record[AnyGame] | None = None) -> bool:
        """Stores a result, and its game for review. Returns whether it is now counted. The first result stands."""
        path = self._path(result.id)
        # Reading sets a damaged one aside, and then the game is counted afresh.
        if self._read(path) or os.path.lexists(path):
            return True
        if record:
            # A game that cannot be kept still counts.
            with suppress(OSError):
                self._games_folder.mkdir(parents=True, exist_ok=True)
                save(replace(record, match=None), self._game_path(result.id))
        return self._troubles.attempt(
            self.folder, lambda: write_stored(path, asdict(result), only_if=lambda: not os.path.lexists(path))
        )

    def set_par(self, game_id: str, par: int) -> None:
        path = self._path(game_id)
        if found := self._read(path):
            self._troubles.attempt(self.folder, lambda: write_stored(path, {**found[0].values, "par": par}))

    def get(self, game_id: str) -> Result | None:
        return self._result_in(self._path(game_id))

    def game_of(self, result: Result) -> Record[AnyGame] | None:
        """The finished game, or None if it was not kept. Raises Unreadable or BrokenRule if its file is damaged."""
        kept = re.fullmatch(ID_PATTERN, result.id) and os.path.lexists(self._game_path(result.id))
        return load(self._game_path(result.id)) if kept else None

    def all(self) -> list[Result]:
        """Every result, newest first."""
        return finish(self.reading())

    def reading(self) -> Work[list[Result]]:
        """Does `all` in steps: one for each file that is not in the cache yet."""
        found = yield from self._cache.reading(self._result_in)
        # By id, because a backup or a syncing tool may leave a second copy of a file.
        results = {result.id: result for _stamp, result in sorted(found.values(), key=lambda entry: entry[0])}
        return sorted(results.values(), key=lambda result: result.date)[::-1]

    def clear_litter(self) -> None:
        for folder in (self.folder, self._games_folder):
            clear_litter(folder)

    def _path(self, game_id: str) -> Path:
        if not re.fullmatch(ID_PATTERN, game_id):
            raise ValueError(f"not a game's id: {game_id!r}")
        return self.folder / f"game-{game_id}.json"

    def _game_path(self, game_id: str) -> Path:
        return self._games_folder / f"{game_id}{SUFFIX}"

    def _result_in(self, path: Path) -> Result | None:
        found = self._read(path)
        return found[1] if found else None

    def _read(self, path: Path) -> tuple[Fields, Result] | None:
        try:
            fields = read_stored(path)
            values: Document = {key: fields.get(key, str) for key in ("id", "game", "date", "opponent", "outcome")}
            values |= {key: fields.get(key, int, 0) for key in ("misses", "score", "hints", "take_backs", "turns")}
            values |= {key: tuple(fields.each(key, str, [])) for key in ("names", "words", "spellings", "meanings")}
            values |= {
                "late": fields.get("late", bool, False),
                "by_message": fields.get("by_message", bool, False),
                "language": fields.get("language", str, DEFAULT_LANGUAGE.code),
            }
            values |= {
                "player_ids": tuple(fields.each("player_ids", str, [])),
                "other_misses": fields.get("other_misses", int, UNKNOWN),
                "step": fields.get("step", int, 0),
            }
            par = fields.get("par", int) if fields.has("par") else None
            return fields, Result(**values, daily=fields.get("daily", bool, False), par=par)
        except Unreadable as error:
            self._troubles.unreadable(path, error, self.folder)
            return None
