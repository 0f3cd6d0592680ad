"""Letraplay's part of a code."""

from collections.abc import Iterator

from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet, Piece, letters_of
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.moves import Ask, Move, Say, parse_move
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, steps, walk
from letterfield.storage.codes.bits import Reader, Writer, senseless
from letterfield.storage.document import Document

_SWITCHES = ("short_words", "apart")
_NEAR = (RIGHT, DOWN, (-1, 0), (0, -1))
_WORD_LENGTHS = range(3, 2 * SIZE)
_WORD_COUNTS, _TRAP_COUNTS = range(6), range(3)


def write_set_up(out: Writer, game: Game | Hiding, alphabet: str) -> None:
    rules = game.rules
    for switch in (rules.level == 2, rules.words == 3, *(getattr(rules, name) for name in _SWITCHES)):
        out.flag(switch)
    out.flag(isinstance(game, Hiding))
    for sheet, revealed in zip(game.sheets, rules.revealed, strict=False):
        out.flag(revealed)
        _write_sheet(out, sheet, alphabet)


def read_set_up(source: Reader, seats: int, alphabet: str) -> Document:
    rules: Document = {"level": 2 if source.flag() else 1, "words": 3 if source.flag() else 5}
    rules |= {name: source.flag() for name in _SWITCHES}
    phase = "hiding" if source.flag() else "asking"
    revealed, sheets = zip(*((source.flag(), _read_sheet(source, alphabet)) for _seat in range(seats)), strict=True)
    return {"rules": rules | {"revealed": list(revealed)}, "phase": phase, "sheets": list(sheets)}


def _write_sheet(out: Writer, sheet: HiddenSheet, alphabet: str) -> None:
    out.choice(len(sheet.words), _WORD_COUNTS)
    out.choice(len(sheet.traps), _TRAP_COUNTS)
    for word in sheet.words:
        out.choice(len(word.letters), _WORD_LENGTHS)
        _write_piece(out, word, alphabet)
        if out.flag(sheet.is_house_word(word) or word.text in sheet.unknown):
            out.flag(sheet.is_house_word(word))
            out.flag(word.text in sheet.unknown)
            out.text("" if word.text == word.letters else word.text)
    for trap in sheet.traps:
        _write_piece(out, trap, alphabet)


def _read_sheet(source: Reader, alphabet: str) -> Document:
    words, traps = source.choice(_WORD_COUNTS), source.choice(_TRAP_COUNTS)
    sheet: Document = {"words": [], "house_words": [], "unknown": []}
    for _word in range(words):
        word = _read_piece(source, source.choice(_WORD_LENGTHS), alphabet)
        if source.flag():
            house, unknown, text = source.flag(), source.flag(), source.text() or word.text
            if letters_of(text) != word.letters:
                raise senseless()
            word = Piece(text, word.squares)
            sheet["house_words"] += [text] * house
            sheet["unknown"] += [text] * unknown
        sheet["words"].append(str(word))
    return sheet | {"traps": [str(_read_piece(source, 1, alphabet)) for _trap in range(traps)]}


def _write_piece(out: Writer, piece: Piece, alphabet: str) -> None:
    for letter in piece.letters:
        out.choice(letter, alphabet)
    out.choice(piece.squares[0], SQUARES)
    for step in steps(piece.squares):
        out.choice(step, (RIGHT, DOWN))


def _read_piece(source: Reader, length: int, alphabet: str) -> Piece:
    letters, start = "".join(source.choice(alphabet) for _letter in range(length)), source.choice(SQUARES)
    return Piece(letters, walk(start, [source.choice((RIGHT, DOWN)) for _step in range(length - 1)]))


def write_move(out: Writer, game: Game, move: Move) -> None:
    last, sheet = _last_square(game), game.searches[game.asker]
    if out.flag(isinstance(move, Ask)) and isinstance(move, Ask):
        near = [last.moved(step) for step in _NEAR]
        if out.flag(move.square != last):
            out.choice(move.square, near if out.flag(move.square in near) else SQUARES)
        out.choice(move.question, sheet[move.square].questions(game.rules.language))
    elif out.flag(isinstance(move, Say) and move == sheet.claim_at(move.square)) and isinstance(move, Say):
        out.choice(move.square, SQUARES)
    else:
        out.text(str(move))


def read_move(source: Reader, game: Game) -> Move:
    square, sheet, language = _last_square(game), game.searches[game.asker], game.rules.language
    if source.flag():
        if source.flag():
            square = source.choice([square.moved(step) for step in _NEAR] if source.flag() else SQUARES)
        return Ask(square, source.choice(sheet[square].questions(language) if square.on_grid else ()))
    if not source.flag():
        return parse_move(source.text(), language)
    if claim := sheet.claim_at(source.choice(SQUARES)):
        return claim
    raise senseless()


def _last_square(game: Game) -> Square:
    """The square of the asker's last question or claim, near which the next is likely to be."""
    asked: Iterator[Move] = (event.move for event in reversed(game.log) if event.seat == game.asker)
    return next((move.square for move in asked if isinstance(move, Ask | Say)), SQUARES[0])
