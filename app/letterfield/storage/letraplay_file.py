"""Letraplay's part of the game file."""

from contextlib import suppress
from dataclasses import replace

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.table import Accept, Player, Referee
from letterfield.letraplay.faults import faults, require_legal, require_players, unknown_words
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.hiding import Hiding, is_complete
from letterfield.letraplay.moves import Reject, parse_move
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.rules import LEVELS, TRAPS_FOR_WORDS, Rules
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.lexicon import Dictionary, Language, Lexicon, open_lexicon
from letterfield.storage.document import Document, Fields
from letterfield.storage.record import NOTES, Record, read_all, read_first, read_moves, replay

NAME = "letraplay"


def read(fields: Fields, language: Language, players: tuple[Player, ...], afresh: bool) -> Record[Game | Hiding]:
    seats = len(players)
    if seats not in (1, 2):
        raise Unreadable(_("“players” should list two players, or one for a solo game"))
    rules = _read_rules(fields.part("rules"), language, seats)
    hiding = fields.one_of("phase", str, ("asking", "hiding"), "asking") == "hiding"
    first = read_first(fields, seats)
    moves = read_moves(fields, lambda text: parse_move(text, language))
    if hiding and moves:
        raise Unreadable(_("“moves” should be empty while “phase” is “hiding”"))
    if len(fields.get("sheets", list)) != seats:
        raise Unreadable(_("“sheets” should have one sheet for each player"))

    lexicon = open_lexicon(language, rules.dictionary)
    judge = lexicon if afresh else None
    decided = {move.word for move in moves if isinstance(move, Accept | Reject)} if afresh else None
    sheets = tuple(_read_sheet(part, rules, lexicon, decided) for part in fields.parts("sheets"))
    if hiding:
        game = replay(lambda: _resume_hiding(fields, rules, sheets, first, judge), [], lambda game, _move, _index: game)
        return Record(game, players)
    played = replay(lambda: Game.start(rules, sheets, first, judge), moves, lambda game, move, _index: game.play(move))
    return Record(played, players, pencils=_read_pencils(fields, language))


def write(record: Record[Game | Hiding]) -> tuple[Document, Document]:
    """The game's own keys, and the notes."""
    game, rules = record.game, record.game.rules
    document: Document = {
        "rules": {
            "level": rules.level,
            "referee": rules.referee.value,
            "dictionary": rules.dictionary.value,
            "words": rules.words,
            "revealed": list(rules.revealed[: len(game.sheets)]),
            # Left out where they can be, so that an older release still opens the game.
            **{key: True for key in ("short_words", "apart") if getattr(rules, key)},
        },
        "sheets": [_write_sheet(sheet, rules) for sheet in game.sheets],
        "phase": "hiding" if isinstance(game, Hiding) else "asking",
        "first": game.first,
        "moves": [] if isinstance(game, Hiding) else [str(move) for move in game.moves],
    }
    notes: Document = dict.fromkeys(("hider", "loose", "pencils"))
    if isinstance(game, Hiding):
        notes |= {"hider": game.seat, "loose": [str(piece) for piece in game.loose]}
    elif any(pencil != Pencil() for pencil in record.pencils):
        notes["pencils"] = [_write_pencil(pencil) for pencil in record.pencils]
    return document, notes


def _read_rules(fields: Fields, language: Language, seats: int) -> Rules:
    fields.allow_only(("level", "referee", "dictionary", "words", "revealed", "short_words", "apart"))
    revealed = fields.each("revealed", bool, [False, False])
    if len(revealed) not in (seats, 2):
        raise Unreadable(_("“rules.revealed” should have one true or false for each player"))
    return Rules(
        fields.one_of("level", int, LEVELS, 1),
        Referee(fields.one_of("referee", str, list(Referee), Referee.FRIENDLY.value)),
        Dictionary(fields.one_of("dictionary", str, list(Dictionary), Dictionary.EVERYDAY.value)),
        fields.one_of("words", int, list(TRAPS_FOR_WORDS), 5),
        (*revealed[:seats], False)[:2],
        language,
        fields.get("short_words", bool, False),
        fields.get("apart", bool, False),
    )


def _read_sheet(fields: Fields, rules: Rules, lexicon: Lexicon, decided: set[str] | None) -> HiddenSheet:
    """Reads one sheet. To judge its words afresh, give `decided`: those that the file's moves accept or reject."""
    words, traps = (_read_pieces(fields, key, rules.language) for key in ("words", "traps"))
    house_words, recorded = (
        frozenset(map(rules.language.fold, fields.each(key, str, []))) for key in ("house_words", "unknown")
    )
    sheet = HiddenSheet(words, traps, house_words)
    # A sheet with too many words is about to be refused, so they are not worth looking up.
    if rules.friendly or len(words) > rules.words:
        return sheet
    if decided is None and fields.has("unknown"):
        return replace(sheet, unknown=recorded)
    # A word that the players had to decide on stays disputed, even if the dictionary has learnt it since.
    return replace(sheet, unknown=unknown_words(sheet, lexicon) | recorded.intersection(decided or ()))


def _read_pieces(fields: Fields, key: str, language: Language) -> tuple[Piece, ...]:
    return tuple(read_all(fields, key, lambda text: Piece.parse(text, language), fields.each(key, str, [])))


def _write_sheet(sheet: HiddenSheet, rules: Rules) -> Document:
    return {
        "words": [str(word) for word in sheet.words],
        "traps": [str(trap) for trap in sheet.traps],
        "house_words": sorted(sheet.house_words) or None,
        "unknown": None if rules.friendly else sorted(sheet.unknown),
    }


def _resume_hiding(
    fields: Fields, rules: Rules, sheets: tuple[HiddenSheet, ...], first: int, lexicon: Lexicon | None
) -> Hiding:
    require_players(rules, len(sheets))
    for sheet in sheets:
        require_legal(sheet, rules, lexicon, finished=False)
    unfinished = next((seat for seat, sheet in enumerate(sheets) if not is_complete(sheet, rules)), len(sheets) - 1)
    hiding = Hiding(rules, sheets, unfinished, first=first)
    with suppress(Unreadable):
        notes = fields.part(NOTES)
        if (seat := notes.get("hider", int)) in range(unfinished + 1):
            hiding = replace(hiding, seat=seat)
            for piece in _read_pieces(notes, "loose", rules.language)[: len(SQUARES)]:
                if _could_be_typed(piece, hiding):
                    hiding = replace(hiding, loose=(*hiding.loose, piece))
    return hiding


def _could_be_typed(piece: Piece, hiding: Hiding) -> bool:
    alone = faults(HiddenSheet((piece,)), hiding.rules, None, finished=False)
    free = all(set(other.squares).isdisjoint(piece.squares) for other in hiding.pieces)
    return free and all(fault.refusal.code in ("short-word", "very-short-word") for fault in alone)


def _read_pencils(fields: Fields, language: Language) -> tuple[Pencil, Pencil]:
    """Reads both seats' pencil marks. They never decide play, so damaged ones are dropped, not refused."""
    with suppress(Unreadable, ValueError):
        first, second = (_read_pencil(part, language) for part in fields.part(NOTES).parts("pencils"))
        return first, second
    return Pencil(), Pencil()


def _read_pencil(fields: Fields, language: Language) -> Pencil:
    squares = map(Square.parse, fields.each("squares", str, []))
    part = fields.part("letters")
    letters = {
        Square.parse(name): language.alphabet.intersection(language.fold(part.get(name, str))) for name in part.values
    }
    noted = fields.part("guesses")
    guesses = {Square.parse(name): language.fold(noted.get(name, str)) for name in noted.values}
    return Pencil(
        frozenset(square for square in squares if square.on_grid),
        {square: crossed for square, crossed in letters.items() if square.on_grid and crossed},
        {square: letter for square, letter in guesses.items() if square.on_grid and letter in language.alphabet},
    )


def _write_pencil(pencil: Pencil) -> Document:
    guesses = {str(square): letter for square, letter in sorted(pencil.guesses.items())}
    return ({"guesses": guesses} if guesses else {}) | {
        "squares": [str(square) for square in sorted(pencil.squares)],
        "letters": {str(square): "".join(sorted(letters)) for square, letters in sorted(pencil.letters.items())},
    }
