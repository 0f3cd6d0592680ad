"""WordSpot's moves, and how they are written in a game file."""

from dataclasses import dataclass

from letterfield.core.notation import RESIGN, Grammar, read_move
from letterfield.core.table import Accept, Resign
from letterfield.lexicon import Language
from letterfield.wordspot.board import Line, Spot


@dataclass(frozen=True)
class Place:
    tile: str
    slot: Spot

    def __str__(self) -> str:
        return f"place {self.tile} {self.slot}"


@dataclass(frozen=True)
class Mark:
    word: str
    first: Spot
    last: Spot

    @classmethod
    def along(cls, line: Line) -> "Mark":
        return cls(line.letters, line.spots[0], line.spots[-1])

    def __str__(self) -> str:
        return f"mark {self.word} {self.first} {self.last}"


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Move = Place | Mark | Pass | Accept | Resign

_SPOT = r" (-?[0-9]{1,18}) ?, ?(-?[0-9]{1,18})"
_GRAMMAR: Grammar[Move] = {
    "place": ("place SETA 8,0", r"(\S+)" + _SPOT, lambda tile, x, y: Place(tile, Spot(int(x), int(y)))),
    "mark": (
        "mark GAME 0,0 3,0",
        r"(\S+)" + _SPOT * 2,
        lambda word, x, y, to_x, to_y: Mark(word, Spot(int(x), int(y)), Spot(int(to_x), int(to_y))),
    ),
    "pass": ("pass", "", Pass),
    "accept": ("accept ZORB", r"(\S+)", Accept),
    "resign": RESIGN,
}


def parse_move(text: str, language: Language) -> Move:
    return read_move(text, _GRAMMAR, language.fold)
