"""`letterfield check`: referees saved games."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from letterfield.cli.output import complain, say, status_of
from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.letraplay.hiding import Hiding
from letterfield.lexicon import open_lexicon
from letterfield.storage.document import Document
from letterfield.storage.game_file import load
from letterfield.storage.names import shown_name
from letterfield.storage.record import AnyGame, BrokenRule, Record
from letterfield.wordspot.game import Game as WordSpot


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=_("a saved game"))
    parser.add_argument("--json", action="store_true", help=_("print one JSON object for each file"))


def run(args: argparse.Namespace) -> int:
    return max(_check(path, args.json) for path in args.files)


def _check(path: Path, as_json: bool) -> int:
    try:
        record = load(path, afresh=True)
    except Unreadable as error:
        complain(f"{path}: {error}")
        if as_json:
            say(json.dumps({"legal": False, "error": str(error)}))
        return status_of(error)
    except BrokenRule as broken:
        report = {"legal": False, "rule": broken.refusal.rule, "move": broken.move, "message": str(broken.refusal)}
        say(json.dumps(report) if as_json else printable(f"{path}: {broken}"))
        return status_of(broken)
    report = _state(record.game)
    say(json.dumps(report) if as_json else printable(f"{path}: {_summary(record, report)}"))
    return 0


def _state(game: AnyGame) -> Document:
    if isinstance(game, Hiding):
        nothing_yet = {"misses": [0] * len(game.sheets), "found": [[]] * len(game.sheets)}
        return {"legal": True, "over": False, "turn": game.first, "winner": None, **nothing_yet}
    outcome = game.outcome
    winner = outcome.winner if outcome else None
    state: Document = {"legal": True, "over": bool(outcome), "turn": game.turn, "winner": winner}
    if isinstance(game, WordSpot):
        hands = [len(hand) for hand in game.hands]
        state |= {"tokens": list(game.tokens), "hands": hands, "score": outcome.score if outcome else None}
        return {**state, "turns": game.turns} if game.solo else state
    found = [[word.text for word in search.found] for search in game.searches]
    return {**state, "misses": [search.misses for search in game.searches], "found": found}


def _summary(record: Record[AnyGame], state: Document) -> str:
    names = [shown_name(player.name) for player in record.players]
    if isinstance(record.game, Hiding):
        return _("legal. The words are still being hidden.")
    if not state["over"]:
        standing = _("legal. {name} is to move.").format(name=names[state["turn"]])
    elif state["winner"] is None:
        standing = _("legal. It is over, with no winner.")
    elif "turns" in state:
        won = ngettext("legal. {name} won in {count} turn.", "legal. {name} won in {count} turns.", state["turns"])
        standing = won.format(name=names[0], count=state["turns"])
    else:
        won = _("legal. {name} won, scoring {score}.") if "score" in state else _("legal. {name} won.")
        standing = won.format(name=names[state["winner"]], score=state.get("score"))
    spelling = open_lexicon(record.game.rules.language).capitals
    return " ".join([standing, *(f"{name}: {_progress(state, seat, spelling)}." for seat, name in enumerate(names))])


def _progress(state: Document, seat: int, spelling: Callable[[str], str]) -> str:
    if "tokens" in state:
        count = state["tokens"][seat]
        return ngettext("{count} token left", "{count} tokens left", count).format(count=count)
    count, words = state["misses"][seat], ", ".join(map(spelling, state["found"][seat])) or _("nothing")
    return ngettext("{count} miss, found {words}", "{count} misses, found {words}", count).format(
        count=count, words=words
    )
