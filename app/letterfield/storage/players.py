"""The people who play on this machine, and whose each result is.

The current player is the one whom the settings name, and the settings hold that player's preferences. Results are never
rewritten: one that names no player's id goes by its names. So a folder from before there were players needs no change.
"""

from __future__ import annotations

import unicodedata
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from letterfield.core.i18n import _
from letterfield.core.text import MAX_NAME, printable
from letterfield.storage.document import Document, Fields
from letterfield.storage.names import default_name, shown_name
from letterfield.storage.settings import Settings, preferences_of, with_preferences
from letterfield.storage.stored import Stored, Troubles

if TYPE_CHECKING:
    from letterfield.storage.results import Result


@dataclass(frozen=True)
class LocalPlayer:
    # A few of [0-9a-z], which never change. The first player's is empty.
    id: str
    # Empty for someone who has given no name.
    given_name: str
    former_names: tuple[str, ...] = ()
    removed: bool = False
    # As they were when another player took over.
    preferences: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def name(self) -> str:
        return self.given_name or shown_name(default_name(1))


Roster = dict[str, LocalPlayer]


class NameTaken(Exception):
    def __init__(self, bearer: LocalPlayer) -> None:
        gone = _("{name} was removed, but still has results here. Add that name to bring them back.")
        text = gone if bearer.removed else _("There is already a player called {name}.")
        super().__init__(text.format(name=printable(bearer.name)))


class Players:
    def __init__(self, path: Path, settings: Stored[Settings], troubles: Troubles) -> None:
        self._settings = settings
        self._stored = Stored(path, _read, _write, troubles)
        # Called once another player's preferences have taken over.
        self.switched: Callable[[], object] = lambda: None

    @property
    def current(self) -> LocalPlayer:
        return self.playing_as(self._settings.value.first_name)

    def all(self) -> list[LocalPlayer]:
        """Everyone who has not been removed, by name."""
        current = self.current
        roster = {player.id: player for player in self._roster.values() if not player.removed} | {current.id: current}
        return sorted(roster.values(), key=lambda player: player.name.casefold())

    def named(self, name: str) -> LocalPlayer | None:
        """The player, removed or not, who has this name now. Capitals and spaces make no difference."""
        return next((player for player in self._roster.values() if _key(player.given_name) == _key(name)), None)

    def playing_as(self, name: str) -> LocalPlayer:
        """Who it is that plays under this name: its bearer, or else its last one, or else a newcomer."""
        return self.named(name) or self._once_named(name) or self._newcomer(name)

    def chosen_by(self, name: str) -> LocalPlayer:
        """The player whom `choose` would make the current one."""
        current = self.current
        return self.named(name) or (self._newcomer(name) if current.given_name else current)

    def with_ids(self, result: Result) -> Result:
        """A new result, tied to its players whatever they are called later."""
        return replace(result, player_ids=tuple(self.playing_as(name).id for name in result.local_names))

    def results_of(self, player: LocalPlayer, results: Iterable[Result]) -> list[Result]:
        """The player's results, in the same order. Each is told from that player's side."""
        owner = cache(lambda name: self._owner(name).id)
        own = []
        for result in results:
            ids = result.player_ids or [owner(name) for name in result.local_names]
            if player.id in ids:
                own.append(result if ids[0] == player.id else result.from_other_side())
        return own

    def opponent_in(self, result: Result) -> str:
        """Today's name of the other person in a game between two."""
        if len(result.local_names) < 2:
            return shown_name("".join(result.names[1:]))
        known = self._roster.get(result.player_ids[-1]) if result.player_ids else self._owner(result.names[1])
        return shown_name(known.name if known else result.names[1])

    def add_from(self, results: Iterable[Result]) -> None:
        """Adds a player for each name in the results that is nobody's yet. A second person with no name is a guest."""
        sides = dict.fromkeys((result.local_names, result.player_ids) for result in results)
        guest = _key(default_name(2))
        seated = [
            (name, id)
            for names, ids in sides
            for seat, (name, id) in enumerate(zip_longest(names, ids[: len(names)]))
            if not (seat and _key(name) == guest)
        ]
        # If the list has been lost, the results know better than the settings who the first player is.
        roster = {
            id: LocalPlayer(id, _tidy(name)) for name, id in reversed(seated) if id is not None
        } | self._stored.value
        if "" not in roster and self.current.name not in (player.name for player in roster.values()):
            roster = self._roster | roster
        if seated and roster != self._stored.value:
            self._stored.set(roster)
        named = (self._owner(name) for name, id in seated if id is None)
        if new := {player.id: player for player in named if player.id not in self._roster}:
            self._stored.set(self._roster | new)

    def add(self, name: str) -> LocalPlayer:
        """Returns the player of this name, who is added, or brought back, if need be."""
        self._stored.reload()
        player = replace(self.named(name) or self._newcomer(name), removed=False)
        if player != self._roster.get(player.id):
            self._put(player)
        return player

    def choose(self, name: str) -> None:
        """Makes this the current player, with their preferences. A new name goes to a current player who has none."""
        leaving = self.current
        if not leaving.given_name and not self.named(name):
            self.rename(leaving, name)
            return
        coming = self.add(name)
        if coming.id != leaving.id:
            self._put(replace(leaving, preferences=preferences_of(self._settings.value)))
            # One write changes the name and the preferences together, so a crash cannot mix two players'.
            self._settings.set(self.settings_for(coming))
            self.switched()

    def settings_for(self, player: LocalPlayer) -> Settings:
        """The settings as they would be with this player as the current one. If they sat second, the two swap."""
        settings = self._settings.value
        if player.id == self.current.id:
            return settings
        settings = with_preferences(settings, player.preferences)
        if player.given_name and _key(settings.second_name) == _key(player.given_name):
            settings = replace(settings, second_name=settings.first_name)
        return replace(settings, first_name=player.given_name)

    def rename(self, player: LocalPlayer, name: str) -> None:
        """Raises NameTaken if the name is another player's."""
        self._stored.reload()
        player, is_current = self._roster.get(player.id, player), player.id == self.current.id
        if (bearer := self.named(name)) and bearer.id != player.id:
            raise NameTaken(bearer)
        # Results from before there were players stay with the first who gave up their name.
        former = () if self._once_named(player.given_name) else (player.given_name,)
        self._put(replace(player, given_name=_tidy(name), former_names=player.former_names + former))
        if is_current:
            self._settings.change(first_name=_tidy(name))
        if player.given_name and _key(self._settings.value.second_name) == _key(player.given_name):
            self._settings.change(second_name=_tidy(name))

    def remove(self, player: LocalPlayer) -> None:
        """Takes a player off the list, on which there must be another. Their results are kept for their return."""
        self._stored.reload()
        if player.id == self.current.id:
            other = next(other for other in self.all() if other.id != player.id)
            self.choose(other.given_name)
        if _key(self._settings.value.second_name) == _key(player.name):
            self._settings.change(second_name="")
        self._put(replace(self._roster.get(player.id, player), removed=True))

    def catch_up(self) -> None:
        self._stored.catch_up()

    @property
    def _roster(self) -> Roster:
        return self._stored.value or {"": LocalPlayer("", _tidy(self._settings.value.first_name))}

    def _put(self, player: LocalPlayer) -> None:
        self._stored.set(self._roster | {player.id: player})

    def _owner(self, name: str) -> LocalPlayer:
        """Whose the results are that have only this name to go by."""
        return self._once_named(name) or self.playing_as(name)

    def _once_named(self, name: str) -> LocalPlayer | None:
        return next((player for player in self._roster.values() if _key(name) in map(_key, player.former_names)), None)

    def _newcomer(self, name: str) -> LocalPlayer:
        """A player whose id follows from the name, so that it is the same before and after it is stored."""
        ids = (f"{zlib.crc32(ascii((_key(name), again)).encode()):08x}" for again in count())
        return LocalPlayer(next(id for id in ids if id not in self._roster), _tidy(name))


def _tidy(name: str) -> str:
    """The name as it is kept. The default name, in English or translated, is no name."""
    name = unicodedata.normalize("NFC", name).strip()[:MAX_NAME]
    return "" if name in (default_name(1), shown_name(default_name(1))) else name


def _key(name: str) -> str:
    return " ".join(_tidy(name).casefold().split())


def _read(document: Fields) -> Roster:
    players, roster = document.part("players"), {}
    for id in players.values:
        # An id becomes part of files' names.
        if not id or (id.isascii() and id.isalnum() and id == id.lower() and len(id) <= 16):
            fields = players.part(id)
            roster[id] = LocalPlayer(
                id,
                _tidy(fields.get("name", str, "")),
                tuple(fields.each("former_names", str, [])),
                fields.get("removed", bool, False),
                fields.get("preferences", dict, {}),
            )
    return roster


def _write(roster: Roster) -> Document:
    return {
        "players": {
            player.id: {
                "name": player.given_name,
                "former_names": list(player.former_names),
                "removed": player.removed,
                "preferences": dict(player.preferences),
            }
            for player in roster.values()
        }
    }
