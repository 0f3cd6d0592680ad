"""What a list of games says about each. It is small enough to cache, and holds no secret."""

from dataclasses import dataclass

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
    )
