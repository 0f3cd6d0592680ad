"""The words, sheets and boards that the help, the printed pages and the covers show, in the language being played.

resources/en/examples.toml says what each must be.
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from letterfield.core.resources import resource
from letterfield.letraplay.hidden import Piece
from letterfield.lexicon import Language
from letterfield.wordspot.board import CORNERS, TILE_SIDE, Board, Line, Spot

# Words by their kind, in the order in which they are shown.
Kinds = dict[str, str]


@dataclass(frozen=True)
class Examples:
    shape: str
    word: str
    guesses: Sequence[str]
    sheet: Sequence[Piece]
    cover_sheet: Sequence[str]
    cover_board: Board
    board: Board
    verb: Sequence[str]
    part_and_whole: Sequence[str]
    respelt: Sequence[str]
    allowed: Kinds
    refused: Kinds
    two_meanings: Kinds
    wordspot_allowed: Kinds

    @property
    def across(self) -> Line:
        return self.board.line(Spot(0, 0), Spot(3, 0))

    @property
    def long(self) -> Line:
        return self.board.line(Spot(0, 0), Spot(4, 0))

    @property
    def down(self) -> Line:
        return self.board.line(Spot(0, 0), Spot(0, 3))

    @property
    def slanting(self) -> Line:
        return self.board.line(Spot(0, 0), Spot(2, 2))

    @property
    def nonsense(self) -> Line:
        return self.board.line(Spot(1, 2), Spot(4, 2))


@cache
def examples(language: Language) -> Examples:
    values = tomllib.loads(resource(language.code, "examples.toml").read_text(encoding="utf-8"))
    values["sheet"] = [Piece.parse(written, language) for written in values["sheet"]]
    values |= {name: _board(values[name]) for name in ("board", "cover_board")}
    return Examples(**values)


def group_of(consonant: str, language: Language) -> int:
    return next(number for number, letters in enumerate(language.groups, 1) if consonant in letters)


def _board(rows: Sequence[str]) -> Board:
    slots = [Spot(x, y) for y in range(0, len(rows), TILE_SIDE) for x in range(0, len(rows[0]), TILE_SIDE)]
    tiles = tuple("".join(rows[slot.y + y][slot.x + x] for x, y in CORNERS) for slot in slots)
    return Board(tiles, {slot: index for index, slot in enumerate(slots)})
