"""Game files: see docs/file-format.md."""

import errno
import hashlib
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any, cast

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.strength import STEPS, Strength
from letterfield.core.table import MAX_NAME, Player
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Language
from letterfield.storage import letraplay_file, wordspot_file
from letterfield.storage.codes.game import read_code, write_code
from letterfield.storage.codes.text import find_codes, mentions_code
from letterfield.storage.document import Document, Fields, parse_document
from letterfield.storage.files import MEGABYTE, encode, read_text, too_large, write_text
from letterfield.storage.lists.store import list_document, read_list_document
from letterfield.storage.message import Purpose, read_message, write_message
from letterfield.storage.record import ID_PATTERN, MAX_MOVES, NOTES, AnyGame, BrokenRule, Record, default_players
from letterfield.wordspot.game import Game as WordSpot

FORMAT = 1
SUFFIX = ".letterfield"
MAX_MEGABYTES = 5
_MOST_CODES_COMPARED = 10
GAMES = (letraplay_file.NAME, wordspot_file.NAME)
# Fields of a Record that are notes in both games: each one's kind, and the pattern of a sound value.
_COMMON_NOTES = {
    "matched": (bool, "True"),
    "id": (str, ID_PATTERN),
    "seed": (int, "[0-9]{1,20}"),
    "hints": (int, "[0-9]{1,9}"),
    "take_backs": (int, "[0-9]{1,9}"),
    "daily": (str, "[0-9]{4}-[0-9]{2}-[0-9]{2}"),
    "late": (bool, "True"),
}


def load(path: Path, *, afresh: bool = False) -> Record[AnyGame]:
    """Raises Unreadable or BrokenRule. Only `afresh` judges the words by today's dictionary."""
    text = read_text(path, MAX_MEGABYTES)
    return from_document(_only_code(text) if _holds_codes(text) else parse_document(text), afresh=afresh)


def codes_in(path: Path) -> str | None:
    """The text of a file that holds codes. None for any other file, and for one that cannot be read."""
    with suppress(Unreadable):
        if path.is_file() and _holds_codes(text := read_text(path, MAX_MEGABYTES)):
            return text
    return None


def _holds_codes(text: str) -> bool:
    return not text.lstrip().startswith("{") and mentions_code(text)


def to_code(record: Record[AnyGame], *, to_keep: bool = False) -> str:
    """The game as a code to send or, with all its notes, to keep. Raises OSError as `save` does."""
    return write_code(record, json.loads(to_line(record)).get(NOTES, {}), to_keep=to_keep)


def from_codes(text: str) -> Iterator[Record[AnyGame] | Unreadable | BrokenRule]:
    """The game of each code in some text, or why it cannot be opened."""
    for found in find_codes(text[: MAX_MEGABYTES * MEGABYTE]):
        try:
            yield found if isinstance(found, Unreadable) else from_document(read_code(found))
        except (Unreadable, BrokenRule) as error:
            yield error


def _only_code(text: str) -> Document:
    found = list(dict.fromkeys(islice(find_codes(text), _MOST_CODES_COMPARED)))
    if isinstance(found[0], Unreadable):
        raise found[0]
    if len(found) > 1:
        raise Unreadable(_("there is more than one code here, and a file holds one game"))
    return read_code(found[0])


def save(record: Record[AnyGame], path: Path) -> None:
    """Raises OSError, also for a game beyond the limits, which would not open again."""
    write_text(path, _text(record, ensure_ascii=False, indent=1) + "\n")


def save_copy(record: Record[AnyGame], path: Path) -> None:
    """Saves a file for the player to keep. An unfinished game by message is kept as a code, which shows no secret."""
    if record.message and not record.outcome:
        write_text(path, to_code(record, to_keep=True) + "\n", megabytes=MAX_MEGABYTES)
    else:
        save(record, path)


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
    record = replace(
        read(fields, language, _read_players(fields), afresh), original=document, **_read_notes(fields, language)
    )
    return _with_message(record, fields)


def _with_message(record: Record[AnyGame], fields: Fields) -> Record[AnyGame]:
    """Adds the note of a game by message, unless this game could not be played so."""
    with suppress(Unreadable):
        message, rules = read_message(fields.part(NOTES).part("message")), record.game.rules
        people = [player for player in record.players if not player.strength]
        by_turns = len(people) == 2 and rules.friendly and getattr(rules, "apart", True)
        solo = len(record.players) == len(people) == 1 and message.seat == 0 and record.move_count is not None
        if by_turns if message.purpose is Purpose.TURNS else solo:
            return replace(record, message=message, match=None, open_hands=False)
    return record


def to_document(record: Record[AnyGame]) -> Document:
    part = wordspot_file if isinstance(record.game, WordSpot) else letraplay_file
    game, notes = cast(tuple[Document, Document], part.write(record))
    original = record.original
    head = {"format": FORMAT, "game": part.NAME, "language": record.game.rules.language.code}
    players = [
        {"name": _composed(player.name)[:MAX_NAME], "computer": player.computer, "step": player.step}
        for player in record.players
    ]
    document = head | {"rules": game.pop("rules"), "players": players} | game
    for key in document.keys() & {"players", "sheets"}:
        document[key] = list(map(_overlaid, document[key], chain(original.get(key, ()), repeat({}))))
    notes |= {key: getattr(record, key) or None for key in _COMMON_NOTES}
    notes["list"] = record.word_list and list_document(record.word_list)
    notes["message"] = record.message and write_message(record.message)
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
        step = part.values.get("step")
        step = step if type(step) is int and step in STEPS else None
        players.append(
            Player(name, part.get("computer", str, "") or (step and Strength.nearest(step).value) or None, step)
        )
    return tuple(players)
