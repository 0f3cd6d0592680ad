"""Seats Matched at the step that its player has reached."""

from dataclasses import replace

from letterfield.core.table import Player
from letterfield.play.progress import next_step
from letterfield.play.session import Session
from letterfield.storage.autosave import Autosave
from letterfield.storage.players import Players
from letterfield.storage.record import AnyGame, Record


def against_matched(record: Record[AnyGame], players: Players, autosave: Autosave) -> Record[AnyGame]:
    """A new game against the computer, with the computer at the step that suits the person in it."""
    step = _step_for(record, players, autosave)
    seated = tuple(Player.computer_at(one.name, step) if one.strength else one for one in record.players)
    return replace(record, players=seated, matched=True)


def step_gained(session: Session) -> int | None:
    """The step to which the game or match that has just ended moves its player up, if it does."""
    record = session.record
    if not (record.matched and record.finished and session.autosave):
        return None
    step = _step_for(record, session.profile.players, session.autosave)
    return step if any(one.step and one.step < step for one in record.players) else None


def _step_for(record: Record[AnyGame], players: Players, autosave: Autosave) -> int:
    autosave.safe()
    player = players.playing_as(next((one.name for one in record.players if not one.strength), ""))
    return next_step(record.name, players.results_of(player, autosave.results.all()), record.language)
