"""The set of 32 tiles, and dealing it (W1)."""

from collections.abc import Iterator
from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.resources import resource
from letterfield.lexicon import Language, Lexicon
from letterfield.wordspot.board import OPENING_TILES, Board
from letterfield.wordspot.screening import unsuitable_on

_FILE = "tiles.txt"
# A set that needs more shuffles than this no longer suits its dictionary, and has to be designed again.
_MOST_SHUFFLES = 2000


def has_tiles(code: str) -> bool:
    return resource(code, _FILE).is_file()


@cache
def tile_set(language: Language) -> tuple[str, ...]:
    lines = resource(language.code, _FILE).read_text(encoding="utf-8").splitlines()
    return tuple(tile for line in lines if not line.startswith("#") for tile in line.split())


def deal(lexicon: Lexicon, chance: Chance) -> tuple[str, ...]:
    """The set, shuffled until the opening board spells no flagged or sensitive word."""
    return next(_clean_shuffles(lexicon, chance))


def printing_order(lexicon: Lexicon) -> tuple[str, ...]:
    """The set in a fixed order in which each half, laid out as a board on its page, passes the check."""
    return next(tiles for tiles in _clean_shuffles(lexicon, Chance(0)) if _opens_clean(tiles[OPENING_TILES:], lexicon))


def _clean_shuffles(lexicon: Lexicon, chance: Chance) -> Iterator[tuple[str, ...]]:
    for _shuffle in range(_MOST_SHUFFLES):
        tiles = tuple(chance.shuffled(tile_set(lexicon.language)))
        # The design rules out nearly all unsuitable words, but the dictionary may list more than it knew of.
        if _opens_clean(tiles, lexicon):
            yield tiles
    raise ValueError(f"the tiles of {lexicon.language.code} cannot be laid without an unsuitable word")


def _opens_clean(tiles: tuple[str, ...], lexicon: Lexicon) -> bool:
    return not any(unsuitable_on(Board.opening(tiles), lexicon))
