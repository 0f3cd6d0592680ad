"""Game files: see docs/file-format.md."""

import errno
import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path
from typing import Any, cast

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.table import MAX_NAME, Player
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Language
from letterfield.storage import letraplay_file, wordspot_file
from letterfield.storage.document import Document, Fields, parse_document
from letterfield.storage.files import MEGABYTE, encode, read_text, too_large, write_text
from letterfield.storage.lists.store import list_document, read_list_document
from letterfield.storage.record import ID_PATTERN, MAX_MOVES, NOTES, AnyGame, Record, default_players
from letterfield.wordspot.game import Game as WordSpot

FORMAT = 1
SUFFIX = ".letterfield"
MAX_MEGABYTES = 5
GAMES = (letraplay_file.NAME, wordspot_file.NAME)
# Fields of a Record that are notes in both games: each one's kind, and the pattern of a sound value.
_COMMON_NOTES = {
    "id": (str, ID_PATTERN),
    "seed": (int, "[0-9]{1,20}"),
    "hints": (int, "[0-9]{1,9}"),
    "take_backs": (int, "[0-9]{1,9}"),
    "daily": (str, "[0-9]{4}-[0-9]{2}-[0-9]{2}"),
}


def load(path: Path, *, afresh: bool = False) -> Record[AnyGame]:
    """Raises Unreadable or BrokenRule. Only `afresh` judges the words by today's dictionary."""
    return from_document(parse_document(read_text(path, MAX_MEGABYTES)), afresh=afresh)


def save(record: Record[AnyGame], path: Path) -> None:
    """Raises OSError, also for a game beyond the limits, which would not open again."""
    write_text(path, _text(record, ensure_ascii=False, indent=1) + "\n")


def to_line(record: Record[AnyGame]) -> str:
    """The file as one line of ASCII. Raises OSError as `save` does."""
    return _text(record, ensure_ascii=True, indent=None)


def _text(record: Record[AnyGame], *, ensure_ascii: bool, indent: int | None) -> str:
    document = to_document(record)
    if len(document["moves"]) > MAX_MOVES:
        raise OSError(errno.EFBIG, _("the game has more moves than the limit of {limit:,}").format(limit=MAX_MOVES))
    for spacing, separators in ((indent, None), (None, (",", ":"))):
        text = json.dumps(document, ensure_ascii=ensure_ascii, indent=spacing, separators=separators)
        if len(encode(f"{text}\r\n")) <= MAX_MEGABYTES * MEGABYTE:
            return text
    raise too_large(MAX_MEGABYTES)


def id_of(record: Record[AnyGame]) -> str:
    """A file that came without an id gets one from its set-up, so it is the same at each opening and every move."""
    if record.id:
        return record.id
    set_up = {key: value for key, value in to_document(record).items() if key not in ("moves", NOTES)}
    return hashlib.sha256(json.dumps(set_up, sort_keys=True).encode()).hexdigest()[:24]


def from_document(document: Document, *, afresh: bool = False) -> Record[AnyGame]:
    fields = Fields(document)
    fields.one_of("format", int, [FORMAT])
    read = letraplay_file.read if fields.one_of("game", str, GAMES) == letraplay_file.NAME else wordspot_file.read
    language = LANGUAGES[fields.one_of("language", str, list(LANGUAGES), DEFAULT_LANGUAGE.code)]
    return replace(
        read(fields, language, _read_players(fields), afresh), original=document, **_read_notes(fields, language)
    )


def to_document(record: Record[AnyGame]) -> Document:
    part = wordspot_file if isinstance(record.game, WordSpot) else letraplay_file
    game, notes = cast(tuple[Document, Document], part.write(record))
    original = record.original
    head = {"format": FORMAT, "game": part.NAME, "language": record.game.rules.language.code}
    players = [{"name": _composed(player.name)[:MAX_NAME], "computer": player.computer} for player in record.players]
    document = head | {"rules": game.pop("rules"), "players": players} | game
    for key in document.keys() & {"players", "sheets"}:
        document[key] = list(map(_overlaid, document[key], chain(original.get(key, ()), repeat({}))))
    notes |= {key: getattr(record, key) or None for key in _COMMON_NOTES}
    notes["list"] = record.word_list and list_document(record.word_list)
    old_notes = original.get(NOTES)
    document[NOTES] = _overlaid(notes, old_notes if isinstance(old_notes, dict) else {}) or None
    return _overlaid(document, original)


def _overlaid(ours: Document, original: Mapping[str, Any]) -> Document:
    """Our keys, less those that are None, and then the keys that we do not know."""
    theirs = {key: value for key, value in original.items() if key not in ours}
    return {key: value for key, value in ours.items() if value is not None} | theirs


def _read_notes(fields: Fields, language: Language) -> Document:
    notes: Document = {}
    for key, (kind, pattern) in _COMMON_NOTES.items():
        with suppress(Unreadable):
            value: object = fields.part(NOTES).get(key, kind)
            if re.fullmatch(pattern, str(value)):
                notes[key] = value
    with suppress(Unreadable):
        word_list = read_list_document(fields.part(NOTES).part("list"))
        if word_list.language.alphabet == language:
            notes["word_list"] = word_list
    return notes


def _composed(name: str) -> str:
    """A few letters grow longer in NFC."""
    return unicodedata.normalize("NFC", name)


def _read_players(fields: Fields) -> tuple[Player, ...]:
    # A third player is enough for either game to refuse the list.
    parts = Fields({"players": fields.get("players", list)[:3]}).parts("players")
    players = []
    for part, default in zip(parts, default_players(len(parts)), strict=True):
        name = _composed(part.get("name", str, "")).strip() or default.name
        if len(name) > MAX_NAME:
            message = _("“{key}” is longer than the limit of {limit} characters")
            raise Unreadable(message.format(key=part.name("name"), limit=MAX_NAME))
        players.append(Player(name, part.get("computer", str, "") or None))
    return tuple(players)
