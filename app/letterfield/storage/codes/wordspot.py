"""WordSpot's part of a code."""

from letterfield.storage.codes.bits import Reader, Writer, senseless
from letterfield.storage.document import Document
from letterfield.storage.wordspot_file import MAX_TILES
from letterfield.wordspot.board import CORNERS, DIRECTIONS, OPENING_TILES, SHORTEST_WORD
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Mark, Move, Pass, Place, parse_move

_TOKENS = range(5, 41)


def write_set_up(out: Writer, game: Game, alphabet: str) -> None:
    for count in game.rules.tokens:
        out.choice(count, _TOKENS)
    out.number(len(game.tiles) - OPENING_TILES)
    for letter in "".join(game.tiles):
        out.choice(letter, alphabet)


def read_set_up(source: Reader, seats: int, alphabet: str) -> Document:
    tokens, count = [source.choice(_TOKENS) for _player in range(2)], source.number(MAX_TILES) + OPENING_TILES
    tiles = ["".join(source.choice(alphabet) for _corner in CORNERS) for _tile in range(count)]
    return {"rules": {"tokens": tokens}, "tiles": tiles}


def write_move(out: Writer, game: Game, move: Move) -> None:
    if out.flag(isinstance(move, Mark)) and isinstance(move, Mark):
        out.choice(move.first, list(game.board))
        out.choice(
            next(way for way in DIRECTIONS if move.first.moved(way, len(move.word) - 1) == move.last), DIRECTIONS
        )
        out.number(len(move.word) - SHORTEST_WORD)
    elif out.flag(isinstance(move, Place)) and isinstance(move, Place):
        out.choice(move.tile, game.hands[game.mover])
        out.choice(move.slot, sorted(game.board.open_slots))
    elif not out.flag(isinstance(move, Pass)):
        out.text(str(move))


def read_move(source: Reader, game: Game) -> Move:
    if source.flag():
        ray = game.board.ray(source.choice(list(game.board)), source.choice(DIRECTIONS))
        length = source.number() + SHORTEST_WORD
        if length > len(ray):
            raise senseless()
        return Mark.along(game.board.line(ray[0], ray[length - 1]))
    if source.flag():
        return Place(source.choice(game.hands[game.mover]), source.choice(sorted(game.board.open_slots)))
    return Pass() if source.flag() else parse_move(source.text(), game.rules.language)
