"""Games by message: the code to send, and what becomes of one that arrives."""

import hashlib
import os
from dataclasses import replace
from typing import Any, cast

from letterfield.core.errors import Refusal
from letterfield.core.table import Player, Resign
from letterfield.letraplay.hiding import Hiding
from letterfield.lexicon.word_list import MOST_IN_A_CODE, WordList
from letterfield.play.attempts import is_scored
from letterfield.storage.game_file import id_of
from letterfield.storage.message import Message, Purpose
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.storage.summary import awaited


def by_message(record: Record[AnyGame], purpose: Purpose) -> Record[AnyGame]:
    """A new game as one that is played by message, from seat 0."""
    record = replace(record, message=Message(purpose, os.urandom(4).hex()), match=None, open_hands=False)
    return replace(record, id=local_id(record))


def local_id(record: Record[AnyGame]) -> str:
    """The id of a game by message on this machine. Each person here has their own go at a solo one."""
    assert record.message
    who = "" if record.message.purpose is Purpose.TURNS else "-" + key_of(record.players[0].name.casefold())
    return f"code-{record.message.key}{who}"


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:8]


def outgoing(record: Record[AnyGame]) -> Record[AnyGame] | None:
    """What this game gives to send: a turn, a homework's result, or a finished solo game as a challenge."""
    message = record.message
    if message and message.purpose is Purpose.TURNS:
        if awaited(record) == "move":
            return None
        return record if _is_new_to(record, 1 - message.seat) else replace(record, word_list=None)
    if not record.outcome or not is_scored(record):
        return None
    if message and message.purpose is Purpose.HOMEWORK:
        return replace(record, word_list=_list_to_send(record, with_meanings=False))
    challenge = Message(Purpose.CHALLENGE, key_of(id_of(record)), 0, False, record.players[0].name, record.solo_score)
    return Record(record.opening, default_players(1), word_list=_list_to_send(record), message=challenge)


def is_homework_result(record: Record[AnyGame]) -> bool:
    message = record.message
    return bool(message and message.arriving and message.purpose is Purpose.HOMEWORK and record.outcome)


def is_invitation(record: Record[AnyGame]) -> bool:
    """Whether an arriving game has nothing in it yet from the seat that is played here."""
    assert record.message
    return _is_new_to(record, record.message.seat)


def accepted(record: Record[AnyGame], name: str) -> Record[AnyGame]:
    """An invitation as this machine keeps it, with the name of whoever takes it up."""
    assert record.message
    seat = record.message.seat
    players = tuple(Player(name) if at == seat and name else player for at, player in enumerate(record.players))
    record = replace(record, players=players, message=replace(record.message, arriving=False), hints=0, original={})
    return replace(record, id=local_id(record))


def continued(ours: Record[AnyGame], reply: Record[AnyGame]) -> Record[AnyGame]:
    """Our game with the other player's new moves. Raises a Refusal if the reply does not go on from it."""
    assert ours.message and reply.message
    if reply.message.seat != ours.message.seat:
        raise Refusal("", "own-code")
    if _set_up(ours, ours) != _set_up(reply, ours) and _set_up(ours, reply) != _set_up(reply, reply):
        raise Refusal("", "code-differs")
    had, has, away = _events(ours), _events(reply), 1 - ours.message.seat
    if has == had[: len(has)] and not (isinstance(ours.game, Hiding) and reply.move_count is not None):
        raise Refusal("", "old-code")
    if ours.outcome:
        raise Refusal("", "code-of-finished-game")
    game: Any = reply.game
    if had and has[:-1] == had[: len(has) - 1] and has[-1].seat == away and isinstance(has[-1].move, Resign):
        # The other player gave up while waiting, and we may have played on since.
        game = cast(Any, ours.game).play(Resign(away))
    elif has[: len(had)] != had or any(event.seat != away for event in has[len(had) :]) or awaited(ours) == "move":
        raise Refusal("", "code-differs")
    players = tuple(reply.players[seat] if seat == away else ours.players[seat] for seat in (0, 1))
    return replace(ours, game=game, players=players, message=replace(ours.message, sent=True))


def _events(record: Record[AnyGame]) -> list[Any]:
    return [] if isinstance(record.game, Hiding) else list(record.game.log)


def _set_up(record: Record[AnyGame], as_far_as: Record[AnyGame]) -> tuple[object, ...]:
    """What is fixed before the first move, less any sheet that `as_far_as` has still to hide."""
    game, hidden = record.game, as_far_as.game.seat if isinstance(as_far_as.game, Hiding) else None
    sheets = [sheet.pieces for sheet in getattr(game, "sheets", ())][:hidden]
    return game.rules, game.first, sheets, getattr(game, "tiles", ())


def _is_new_to(record: Record[AnyGame], seat: int) -> bool:
    game = record.game
    if isinstance(game, Hiding):
        return game.seat == seat and not game.sheets[seat].pieces
    has_sheet = len(record.players) > 1 and hasattr(game, "sheets")
    return not has_sheet and all(event.seat != seat for event in game.log)


def _list_to_send(record: Record[AnyGame], *, with_meanings: bool = True) -> WordList | None:
    """The game's list cut down for a code: the words of the game, then others for the word bank if there is room."""
    if record.word_list is None:
        return None
    used = [entry for entry in record.word_list.entries if entry.letters in record.words]
    chosen = list(dict.fromkeys([*used, *record.word_list.entries]))[: max(MOST_IN_A_CODE, len(used))]
    # In the list's own order, which says nothing of what is hidden.
    entries = [entry for entry in record.word_list.entries if entry in chosen]
    return replace(record.word_list, entries=tuple(e if with_meanings else replace(e, meaning="") for e in entries))
