"""The set of 32 tiles, and dealing it (W1)."""

from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.resources import resource
from letterfield.lexicon import Language, Lexicon
from letterfield.wordspot.board import OPENING_TILES, Board
from letterfield.wordspot.screening import unsuitable_on

_FILE = "tiles.txt"


def has_tiles(code: str) -> bool:
    return resource(code, _FILE).is_file()


@cache
def tile_set(language: Language) -> tuple[str, ...]:
    lines = resource(language.code, _FILE).read_text(encoding="utf-8").splitlines()
    return tuple(tile for line in lines if not line.startswith("#") for tile in line.split())


def deal(lexicon: Lexicon, chance: Chance) -> tuple[str, ...]:
    """The set, shuffled until the opening board spells no flagged or sensitive word."""
    # The design rules out nearly all of these, but the dictionary may list more than it knew of.
    while True:
        tiles = tuple(chance.shuffled(tile_set(lexicon.language)))
        if not any(unsuitable_on(Board.opening(tiles), lexicon)):
            return tiles


def printing_order(lexicon: Lexicon) -> tuple[str, ...]:
    """The set in a fixed order in which each half, laid out as a board on its page, passes the check."""
    chance = Chance(0)
    while True:
        tiles = deal(lexicon, chance)
        if not any(unsuitable_on(Board.opening(tiles[OPENING_TILES:]), lexicon)):
            return tiles
