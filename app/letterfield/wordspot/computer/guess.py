"""Guesses at what the seat cannot see."""

from typing import NamedTuple

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.opponent import model_opponent
from letterfield.wordspot.computer.position import Position

# Beyond so many turns, and so many tiles in a hand, an imagined game only costs time.
HORIZON = 40
LARGEST_HAND = 6
_ODDS = 1 << 16
_TRIES = 12


class Guess(NamedTuple):
    """One guess at all that is hidden. Tiles are indices into `Guesser.tiles`."""

    other_hand: list[int]
    pile: list[int]
    other_plays_for_tiles: bool
    # For each turn, a number that settles ties.
    tie_breaks: list[int]


class Guesser:
    def __init__(self, position: Position) -> None:
        view = position.view
        self._held = min(sum(view.hand_sizes) - view.hand_sizes[position.seat], LARGEST_HAND)
        self._hidden = self._held + min(view.pile_size, HORIZON)
        unseen = position.unseen if self._hidden else []
        # A hand-made game may hide more tiles than the set has left.
        spare = position.public_set if len(unseen) < self._hidden else ()
        self.tiles = list(dict.fromkeys((*unseen, *spare)))
        self._unseen, self._spare = ([self.tiles.index(tile) for tile in tiles] for tiles in (unseen, spare))
        opponent = model_opponent(position)
        self._plays_for_tiles = opponent.plays_for_tiles * _ODDS
        self._odds = [[held.get(tile, 1) * _ODDS for tile in self.tiles] for held in opponent.hand[: self._held]]

    def guess(self, chance: Chance) -> Guess:
        tiles = self._unseen + [chance.choice(self._spare) for _ in range(self._hidden - len(self._unseen))]
        tiles = chance.shuffled(tiles)
        for place, odds in enumerate(self._odds):
            for _ in range(_TRIES):
                if chance.below(_ODDS) < odds[tiles[place]]:
                    break
                other = place + chance.below(len(tiles) - place)
                tiles[place], tiles[other] = tiles[other], tiles[place]
        # Eight bytes from each draw.
        tie_breaks = b"".join(chance.below(1 << 64).to_bytes(8) for _ in range(HORIZON // 8))
        plays_for_tiles = chance.below(_ODDS) < self._plays_for_tiles
        return Guess(tiles[: self._held], tiles[self._held : self._hidden], plays_for_tiles, list(tie_breaks))
