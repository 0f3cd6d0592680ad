"""What a list of games says about each. It is small enough to cache, and holds no secret."""

from dataclasses import dataclass

from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.storage.record import AnyGame, Record


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    names: tuple[str, ...]
    # For each seat, the computer's strength, or "" for a person.
    strengths: tuple[str, ...]
    daily: str
    # Which game of a match this is, and the match's length. Empty for a single game.
    match: tuple[int, ...]
    # None while words are being hidden.
    moves: int | None
    over: bool
    # Over, with no more games of a match to come.
    finished: bool
    # In a game by message, what it waits for: "move", "send" or "reply".
    awaits: str = ""
    language: str = DEFAULT_LANGUAGE.code


def summary_of(record: Record[AnyGame]) -> Summary:
    return Summary(
        record.id,
        record.name,
        tuple(player.name for player in record.players),
        tuple(str(player.strength or "") for player in record.players),
        record.daily,
        (len(record.match.scores) + 1, record.match.games) if record.match else (),
        record.move_count,
        bool(record.outcome),
        record.finished,
        awaited(record),
        record.language,
    )


def awaited(record: Record[AnyGame]) -> str:
    """What a game by message waits for: a "move" here, this player to "send" the code, or the other's "reply"."""
    if record.message is None:
        return ""
    if record.turn == record.message.seat:
        return "move"
    return "reply" if record.message.sent else "send"
