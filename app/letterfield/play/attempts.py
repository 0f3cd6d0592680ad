"""An honest score: of a solo game, only the first attempt is resumed, recorded and copied."""

from dataclasses import replace

from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hiding import Hiding
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.results import WON, Result


def is_scored(record: Record[AnyGame]) -> bool:
    """Whether this is one person's game against par."""
    return len(record.players) == 1 and not record.players[0].strength


def first_attempt(kept: Record[AnyGame] | None, opened: Record[AnyGame]) -> Record[AnyGame]:
    """The game to go on with when a copy of it is opened: the kept attempt, unless the copy goes on from that."""
    if kept is None or isinstance(kept.game, Hiding):
        return opened
    if not isinstance(opened.game, Hiding):
        if kept.opening != opened.opening:
            return opened
        if opened.game.moves[: len(kept.game.log)] == kept.game.moves and opened.game != kept.game:
            return replace(opened, hints=max(kept.hints, opened.hints), late=kept.late or opened.late)
        if kept.outcome and opened.outcome and opened.game != kept.game:
            # Somebody else's finished game, which can be looked at but is not scored.
            return opened
    return replace(kept, hints=max(kept.hints, opened.hints))


def is_result_of(result: Result, record: Record[AnyGame]) -> bool:
    """Whether a solo game's stored result came from this very play of it."""
    game, outcome = record.game, record.outcome
    if isinstance(game, Hiding) or outcome is None:
        return False
    counts = (game.searches[0].misses, 0) if isinstance(game, Letraplay) else (0, game.turns)
    stored = (result.misses, result.turns, result.outcome == WON, result.hints)
    return stored == (*counts, outcome.winner is not None, record.hints)
