"""What the other player's past turns give away: whether they play for tiles, and which tiles they are not holding."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from letterfield.wordspot.board import Board, Line
from letterfield.wordspot.computer.index import playable_words
from letterfield.wordspot.computer.position import Position
from letterfield.wordspot.computer.survey import Run, Survey
from letterfield.wordspot.moves import Mark, Pass, Place
from letterfield.wordspot.rules import PASS_TOKENS

# Turns are read back until their boards add up to this many tiles.
_TILES_READ = 240
_ODDS_OF_PLAYING_FOR_TILES = 0.2
# How often a player who values tiles passes over a word that earns one.
_SKIPS_A_TILE = 0.1
# Overlooked words that a player is charged with before any evidence.
_BENEFIT_OF_DOUBT = 0.2


@dataclass(frozen=True)
class OpponentModel:
    # The chance that they prefer words which earn a tile.
    plays_for_tiles: float
    # For the tiles that they hold, how likely each unseen tile is, from 0 to 1. One that is not listed has 1.
    hand: list[dict[str, float]]


class _Turn(NamedTuple):
    board: Board
    tokens: int
    place: Place | None
    line: Line | None
    drew: bool


def model_opponent(position: Position) -> OpponentModel:
    index = playable_words(position.lexicon)
    turns = list(_turns(position))[-max(1, _TILES_READ // len(position.view.board.tiles)) :]
    suspects = position.unseen + [turn.place.tile for turn in turns if turn.place]
    odds, overlooked = _ODDS_OF_PLAYING_FOR_TILES, _BENEFIT_OF_DOUBT
    # For each tile in their hand: how often each unseen tile would have made a better word than they played.
    hand: list[dict[str, int]] = []
    for turn in turns:
        placed = [turn.place.tile] if turn.place else []
        if placed and hand:
            # It was most likely the one that they had least often passed over, and then the newest.
            del hand[max((-unused.get(placed[0], 0), age) for age, unused in enumerate(hand))[1]]
        survey = Survey(turn.board, index, placed + suspects if hand else placed)
        spent = turn.line.cost if turn.line else 0
        overlooked += _beaten(survey.runs, spent, turn.tokens)
        for unused in hand:
            for tile, runs in survey.offers.items():
                if _beaten(runs, spent, turn.tokens):
                    unused[survey.tiles[tile]] = unused.get(survey.tiles[tile], 0) + 1
        if turn.line:
            rivals = survey.offers.get(0, []) if turn.place else survey.runs
            odds *= _sign_of_playing_for_tiles(rivals, turn.line)
        if turn.drew:
            hand.append({})
    # The more words they miss on the open board, the less it means that a tile stayed in their hand.
    doubt = overlooked / (len(turns) + 1)
    return OpponentModel(
        odds / (1 + odds), [{tile: doubt / times for tile, times in unused.items()} for unused in hand]
    )


def _beaten(runs: list[Run], spent: int, tokens: int) -> bool:
    return any(spent < cost <= tokens for cost, *_rest in runs)


def _sign_of_playing_for_tiles(rivals: list[Run], line: Line) -> float:
    """How much likelier this choice among equal words is from one who plays for tiles."""
    earning = [earns for cost, _bits, earns, *_rest in rivals if cost == line.cost]
    if not any(earning):
        return 1
    return _SKIPS_A_TILE + (1 - _SKIPS_A_TILE) * line.earns_tile * len(earning) / sum(earning)


def _turns(position: Position) -> Iterator[_Turn]:
    view = position.view
    start = board = Board.opening(view.board.tiles)
    theirs = [event for event in view.log if event.seat != position.seat]
    tokens = position.other_tokens + sum(event.spent - PASS_TOKENS * (event.move == Pass()) for event in theirs)
    place = None
    for event in view.log:
        move, line = event.move, None
        if isinstance(move, Place):
            board, place = board.placing(move.tile, move.slot), move
        elif isinstance(move, Mark | Pass):
            if isinstance(move, Mark):
                line = board.line(move.first, move.last)
                board = board.covering(line, event.seat)
            if event.seat != position.seat:
                yield _Turn(start, tokens, place, line, event.drew)
                tokens += -line.cost if line else PASS_TOKENS
            start, place = board, None
