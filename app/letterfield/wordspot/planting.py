"""Builds a square board around given words, for a rich deal (W1) or a printed puzzle."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from letterfield.core.chance import Chance
from letterfield.lexicon import Lexicon, unsuitable_words
from letterfield.wordspot.board import CORNERS, DIRECTIONS, OPENING_SIDE, SHORTEST_WORD, TILE_SIDE, Board, Spot
from letterfield.wordspot.screening import unsuitable_after_placing, unsuitable_on
from letterfield.wordspot.tiles import tile_set

OPENING_LETTERS = OPENING_SIDE * TILE_SIDE
FORWARDS = ((1, 0), (0, 1))
_REPAIRS = 20


class Planting:
    """A board in the making, `side` letters wide. Plant its words one by one, and then fill in the rest.

    For words of another language, it also fills with `more_letters`, and never spells the `avoided` by chance.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        chance: Chance,
        side: int = OPENING_LETTERS,
        *,
        more_letters: str = "",
        avoided: frozenset[str] = frozenset(),
    ) -> None:
        self._lexicon, self._chance, self._side = lexicon, chance, side
        self._more_letters, self._avoided = more_letters, avoided
        self._letters: dict[Spot, str] = {}
        # One bit for each spot, row by row: those that are empty, and those that hold each letter.
        self._empty = (1 << side * side) - 1
        self._holding: dict[str, int] = defaultdict(int)
        # Each planted word's letters, and where they lie.
        self.words: dict[str, frozenset[Spot]] = {}

    def plant(self, text: str, directions: Sequence[tuple[int, int]] = DIRECTIONS) -> bool:
        """Gives the word a place, across another word if it can. Returns whether there was room."""
        # The direction is drawn first, since rows have more places than diagonals.
        for direction in self._chance.shuffled(directions):
            if paths := self._paths(text, direction):
                path = max(self._chance.shuffled(paths), key=lambda path: len(self._letters.keys() & path) == 1)
                for spot, letter in zip(path, text, strict=True):
                    self._letters[spot] = letter
                    self._holding[letter] |= (bit := self._bit(spot))
                    self._empty &= ~bit
                self.words[text] = frozenset(path)
                return True
        return False

    def uproot_clashes(self) -> list[str]:
        """Takes out a word wherever the planted ones spell something unsuitable between them. Returns those words."""
        across, uprooted = range(self._side), []
        for spots in self._faults(_board({Spot(x, y): "." for y in across for x in across} | self._letters), ()):
            if all(spot in self._letters for spot in spots):
                uprooted.append(min((word for word, place in self.words.items() if place.intersection(spots)), key=len))
                for spot in self.words.pop(uprooted[-1]).difference(*self.words.values()):
                    self._holding[self._letters.pop(spot)] &= ~self._bit(spot)
                    self._empty |= self._bit(spot)
        return uprooted

    def _bit(self, spot: Spot) -> int:
        return 1 << spot.y * self._side + spot.x

    def _paths(self, text: str, direction: tuple[int, int]) -> list[tuple[Spot, ...]]:
        """Every place for the word in that direction. A shift tries one of its letters from all starts at once."""
        stride, starts = direction[1] * self._side + direction[0], -1
        for place, letter in enumerate(text):
            suits, shift = self._empty | self._holding[letter], place * stride
            starts &= suits >> shift if shift >= 0 else suits << -shift
        return [path for bit, path in _paths_inside(self._side, len(text), direction) if starts >> bit & 1]

    def filled(self, pile: Sequence[str] = ()) -> Board | None:
        """The board, with ordinary letters round the words, or None if the words as they fell cannot pass the check.

        No tile of the `pile` can add an unsuitable word to it either.
        """
        chance, across = self._chance, range(self._side)
        filler = "".join(tile_set(self._lexicon.language)) + self._more_letters
        letters = {Spot(x, y): chance.choice(filler) for y in across for x in across} | self._letters
        for _repair in range(_REPAIRS):
            board = _board(letters)
            faults = self._faults(board, pile)
            if not faults:
                return board
            for spots in faults:
                free = [spot for spot in spots if spot not in self._letters]
                if not free:
                    return None
                letters[chance.choice(free)] = chance.choice(filler)
        return None

    def _faults(self, board: Board, pile: Sequence[str]) -> list[tuple[Spot, ...]]:
        seen = [spots for _word, spots in unsuitable_on(board, self._lexicon)]
        seen += [line.spots for line in board.lines_spelling(self._avoided)] if self._avoided else []
        # What lies inside a word that somebody asked for is not there by chance.
        by_chance = [spots for spots in seen if not any(place.issuperset(spots) for place in self.words.values())]
        return by_chance or [spots for _word, spots in unsuitable_after_placing(board, pile, self._lexicon)]


def hides_unsuitable(word: str, lexicon: Lexicon) -> bool:
    """Whether planting the word would put an unsuitable one on the board, read either way."""
    ends = range(len(word) + 1)
    parts = (text[start:end] for text in (word, word[::-1]) for start in ends for end in ends[start + SHORTEST_WORD :])
    return not unsuitable_words(lexicon).isdisjoint(parts)


@cache
def _paths_inside(side: int, length: int, direction: tuple[int, int]) -> list[tuple[int, tuple[Spot, ...]]]:
    """Every straight path of that length, with the bit of its first spot."""
    starts = (Spot(x, y) for y in range(side) for x in range(side))
    inside = (start for start in starts if all(0 <= at < side for at in start.moved(direction, length - 1)))
    return [(at.y * side + at.x, tuple(at.moved(direction, step) for step in range(length))) for at in inside]


def _board(letters: dict[Spot, str]) -> Board:
    slots = [spot for spot in letters if spot == spot.slot]
    tiles = tuple("".join(letters[slot.moved(corner)] for corner in CORNERS) for slot in slots)
    return Board(tiles, {slot: index for index, slot in enumerate(slots)})
