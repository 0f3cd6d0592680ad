"""Numbers for the pieces that tiles offer, so that the search can count them in a list."""

from functools import cache
from itertools import combinations, product

from letterfield.lexicon.language import LANGUAGES
from letterfield.wordspot.board import CORNERS
from tile_design.layouts import Piece

TILE_COUNT = 32

_LETTERS = sorted({letter for language in LANGUAGES.values() for letter in language.alphabet})
_PLACES = [places for size in (1, 2) for places in combinations(range(len(CORNERS)), size)]
NUMBERS: dict[Piece, int] = {
    piece: number
    for number, piece in enumerate(
        tuple(zip(places, letters, strict=True))
        for places in _PLACES
        for letters in product(_LETTERS, repeat=len(places))
    )
}


@cache
def offered(tile: str, corner: int) -> tuple[int, ...]:
    """The pieces of the tile that include this corner."""
    return tuple(NUMBERS[tuple([(at, tile[at]) for at in places])] for places in _PLACES if corner in places)


def tally(tiles: list[str]) -> list[int]:
    """For each piece, how many tiles offer it."""
    counts = [0] * len(NUMBERS)
    for tile in tiles:
        for piece in {piece for corner in range(len(CORNERS)) for piece in offered(tile, corner)}:
            counts[piece] += 1
    return counts
