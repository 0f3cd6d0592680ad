"""Letraplay in a session: new games, and the table at which the questions are asked."""

from dataclasses import replace
from functools import partial

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.table import Player, Referee
from letterfield.letraplay.computer.coach import par
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.view import View
from letterfield.lexicon import Dictionary
from letterfield.play.seats import chosen_players
from letterfield.play.table import Job, Table
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.settings import Settings


def new_game(settings: Settings, chance: Chance) -> Record[AnyGame]:
    revealed = (settings.first_revealed, settings.second_revealed)
    rules = Rules(settings.level, Referee(settings.referee), Dictionary(settings.dictionary), settings.words, revealed)
    return _blank(rules, chosen_players(settings, settings.strength))


def next_game(record: Record[Game], chance: Chance) -> Record[AnyGame]:
    return _blank(record.game.rules, record.players)


def _blank(rules: Rules, players: tuple[Player, ...]) -> Record[AnyGame]:
    return Record(Hiding(rules, (HiddenSheet(),) * len(players)), players)


class LetraplayTable(Table[Game]):
    def view(self) -> View:
        """What a lone seat may know. A table that two people share shows only what is public."""
        return self._game.view(self.lone_seat)

    @property
    def daily(self) -> str:
        return self._session.record.daily

    def pencil(self, seat: int) -> Pencil:
        return self._session.record.pencils[seat]

    def set_pencil(self, seat: int, pencil: Pencil) -> None:
        if seat not in self.seats:
            raise Refusal("", "not-your-turn")
        first, second = self._session.record.pencils
        self._session.update(replace(self._session.record, pencils=(first, pencil) if seat else (pencil, second)))

    def par_job(self) -> Job | None:
        """Expert's misses on the sheet of a solo game."""
        return partial(par, self._game.rules, self._game.sheets[0]) if self._game.solo else None
