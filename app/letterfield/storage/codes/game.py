"""From a record to a code, and from a code's bits to a game file's document.

A code is a stored format. The order of every field, and of the options in every choice, is fixed for its version.
"""

import json
import zlib
from dataclasses import replace
from typing import Any

from letterfield.core.errors import NeedsNewerVersion, Refusal, Unreadable
from letterfield.core.i18n import _
from letterfield.core.table import Player
from letterfield.lexicon import LANGUAGES, Dictionary
from letterfield.storage import letraplay_file, wordspot_file
from letterfield.storage.codes import letraplay, wordspot
from letterfield.storage.codes.bits import Reader, Writer, senseless
from letterfield.storage.codes.text import to_text
from letterfield.storage.document import Document, Fields, parse_document
from letterfield.storage.files import MEGABYTE
from letterfield.storage.message import Message, Purpose, write_message
from letterfield.storage.record import MAX_MOVES, NOTES, AnyGame, BrokenRule, Record, default_players

_GAMES: dict[str, tuple[Any, Any]] = {"letraplay": (letraplay, letraplay_file), "wordspot": (wordspot, wordspot_file)}
# A language's number is its place in the lexicon's list, to which a later one is appended.
_LANGUAGES = tuple(LANGUAGES)
_PURPOSES = (Purpose.TURNS, Purpose.CHALLENGE, Purpose.HOMEWORK)
_SENT_NOTES = ("list", "match", "open_hands", "appeal")
_MOST_NOTES = 5 * MEGABYTE
_RAW_DEFLATE = -15


def write_code(record: Record[AnyGame], notes: Document, *, to_keep: bool) -> str:
    """`notes` are those of the game's file. A code to keep has them all, and one to send only those for both sides."""
    out, rules, part = Writer(), record.game.rules, _GAMES[record.name][0]
    out.choice(record.name, list(_GAMES))
    out.number(_LANGUAGES.index(rules.language.code))
    for switch in (
        len(record.players) == 1,
        record.game.first,
        not rules.friendly,
        rules.dictionary is Dictionary.FULL,
    ):
        out.flag(switch)
    for player, default in zip(record.players, default_players(), strict=False):
        _write_player(out, player, default)
    if out.flag(record.message and not to_keep) and record.message:
        _write_message(out, record.message, record.hints)
    part.write_set_up(out, record.game, _alphabet(rules.language.code))
    game: Any = record.opening
    out.number(record.move_count or 0)
    for move in getattr(record.game, "moves", ()):
        part.write_move(out, game, move)
        game = game.play(move)
    notes = {key: value for key, value in notes.items() if to_keep or key in _SENT_NOTES}
    text = json.dumps(notes, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")
    out.data(zlib.compress(text, 9, _RAW_DEFLATE) if notes else b"")
    return to_text(str(out))


def read_code(bits: str) -> Document:
    """The game file that the bits stand for, still to be read as any other. Raises Unreadable or BrokenRule."""
    source = Reader(bits)
    name, language = source.choice(list(_GAMES)), source.number()
    if language >= len(_LANGUAGES):
        raise NeedsNewerVersion(_("the code’s language is unknown"))
    (part, file), code = _GAMES[name], _LANGUAGES[language]
    solo, first, strict, full = (source.flag() for _switch in range(4))
    players = [_read_player(source) for _seat in range(1 if solo else 2)]
    arrival = _read_message(source, solo) if source.flag() else {}
    document: Document = part.read_set_up(source, len(players), _alphabet(code))
    document["rules"] |= {"referee": "strict" if strict else "friendly", "dictionary": "full" if full else "everyday"}
    document |= {"format": 1, "game": name, "language": code, "players": players, "first": int(first)}
    game, moves = file.read(Fields(document), LANGUAGES[code], default_players(len(players)), False).game, []
    for index in range(source.number(MAX_MOVES if hasattr(game, "play") else 0)):
        moves.append(part.read_move(source, game))
        try:
            game = game.play(moves[-1])
        except Refusal as refusal:
            raise BrokenRule(refusal, index) from None
    judged = {"judged": len(moves)} if file is wordspot_file else {}
    return document | {"moves": list(map(str, moves)), NOTES: _unpacked(source.data()) | judged | arrival}


def _alphabet(language: str) -> str:
    return "".join(sorted(LANGUAGES[language].alphabet))


def _write_player(out: Writer, player: Player, default: Player) -> None:
    out.text("" if player.name == default.name else player.name)
    if out.flag(player.computer):
        out.text(player.computer or "")
        out.number(player.step or 0)


def _read_player(source: Reader) -> Document:
    player: Document = {"name": source.text()}
    return player | ({"computer": source.text(), "step": source.number() or None} if source.flag() else {})


def _write_message(out: Writer, message: Message, hints: int) -> None:
    out.choice(message.purpose, _PURPOSES)
    out.fixed(int(message.key, 16), 32)
    if message.purpose is Purpose.TURNS:
        out.flag(message.seat != message.arriving)
    elif message.purpose is Purpose.CHALLENGE:
        out.text(message.challenger)
        out.number(0 if message.to_beat is None else max(0, message.to_beat) + 1)
    else:
        out.number(hints)


def _read_message(source: Reader, solo: bool) -> Document:
    """The notes of a game that is arriving. Its seat here is the one that did not send it."""
    message, hints = Message(source.choice(_PURPOSES), f"{source.fixed(32):08x}", sent=True, arriving=True), 0
    if message.purpose is Purpose.TURNS:
        message = replace(message, seat=1 - source.flag())
    elif message.purpose is Purpose.CHALLENGE:
        challenger, score = source.text(), source.number()
        message = replace(message, challenger=challenger, to_beat=score - 1 if score else None)
    else:
        hints = source.number()
    if solo == (message.purpose is Purpose.TURNS):
        raise senseless()
    return {"message": write_message(message), "hints": hints}


def _unpacked(data: bytes) -> Document:
    unpacker = zlib.decompressobj(_RAW_DEFLATE)
    try:
        text = unpacker.decompress(data, _MOST_NOTES).decode("utf-8") if data else "{}"
    except (zlib.error, UnicodeDecodeError):
        raise senseless() from None
    if data and not unpacker.eof:
        raise Unreadable(_("the code unpacks to more than a game file may hold"))
    return parse_document(text)
