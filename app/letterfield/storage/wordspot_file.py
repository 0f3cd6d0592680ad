"""WordSpot's part of the game file."""

from contextlib import suppress
from dataclasses import replace

from letterfield.core.errors import Refusal, Unreadable
from letterfield.core.i18n import _
from letterfield.core.table import Player, Referee
from letterfield.lexicon import Dictionary, Language, open_lexicon
from letterfield.storage.document import Document, Fields
from letterfield.storage.record import NOTES, Appeal, Record, read_first, read_moves, replay
from letterfield.wordspot.game import Game
from letterfield.wordspot.match import MATCH_LENGTHS, Match
from letterfield.wordspot.moves import Mark, Move, Place, parse_move
from letterfield.wordspot.rules import PRINTED_TOKENS, Rules

NAME = "wordspot"
MAX_TILES = 400


def read(fields: Fields, language: Language, players: tuple[Player, ...], afresh: bool) -> Record[Game]:
    if len(players) not in (1, 2):
        raise Unreadable(_("“players” should list two players, or one for a solo game"))
    rules = _read_rules(fields.part("rules"), language)
    if len(fields.get("tiles", list)) > MAX_TILES:
        raise Unreadable(_("there are more tiles than the limit of {limit}").format(limit=MAX_TILES))
    tiles = tuple(map(language.fold, fields.each("tiles", str)))
    first = read_first(fields, len(players))
    moves = read_moves(fields, lambda text: parse_move(text, language))

    lexicon = open_lexicon(language, rules.dictionary)
    # Under Strict, a mark that the app did not write itself may really be a pass (W10), so it has to be looked up.
    trusted = 0 if afresh else len(moves) if rules.friendly else _judged(fields)

    def play(game: Game, move: Move, index: int) -> Game:
        return game.play(move, None if index < trusted else lexicon)

    game = replay(lambda: Game.start(rules, tiles, first, solo=len(players) == 1), moves, play)
    return _with_notes(Record(game, players), fields)


def write(record: Record[Game]) -> tuple[Document, Document]:
    """The game's own keys, and the notes."""
    game, rules, match = record.game, record.game.rules, record.match
    document = {
        "rules": {"tokens": list(rules.tokens), "referee": rules.referee.value, "dictionary": rules.dictionary.value},
        "tiles": list(game.tiles),
        "first": game.first,
        "moves": [str(move) for move in game.moves],
    }
    notes = {
        "judged": None if rules.friendly else len(game.log),
        "match": match and {"games": match.games, "scores": [list(score) for score in match.scores]},
        "open_hands": record.open_hands or None,
        "appeal": _write_appeal(record.appeal) if record.appeal and record.appeal.after == len(game.log) else None,
    }
    return document, notes


def _read_rules(fields: Fields, language: Language) -> Rules:
    fields.allow_only(("tokens", "referee", "dictionary"))
    tokens = fields.each("tokens", int, list(PRINTED_TOKENS))
    if len(tokens) != 2:
        raise Unreadable(_("“rules.tokens” should be two numbers: the starter's, then the other player's"))
    return Rules(
        (tokens[0], tokens[1]),
        Referee(fields.one_of("referee", str, list(Referee), Referee.FRIENDLY.value)),
        Dictionary(fields.one_of("dictionary", str, list(Dictionary), Dictionary.EVERYDAY.value)),
        language,
    )


def _judged(fields: Fields) -> int:
    with suppress(Unreadable):
        return fields.part(NOTES).get("judged", int)
    return 0


def _with_notes(record: Record[Game], fields: Fields) -> Record[Game]:
    """Adds the notes. They never decide play, so damaged ones are no reason to refuse a game."""
    with suppress(Unreadable):
        record = replace(record, open_hands=fields.part(NOTES).get("open_hands", bool))
    with suppress(Unreadable):
        part = fields.part(NOTES).part("match")
        games, scores = part.one_of("games", int, MATCH_LENGTHS), part.each("scores", list, [])
        sound = len(scores) < games and all([type(points) for points in score] == [int, int] for score in scores)
        if sound and not record.game.solo:
            record = replace(record, match=Match(games, tuple((score[0], score[1]) for score in scores)))
    with suppress(Unreadable, Refusal):
        record = replace(record, appeal=_read_appeal(fields.part(NOTES).part("appeal"), record))
    return record


def _read_appeal(fields: Fields, record: Record[Game]) -> Appeal | None:
    """The appeal, unless the game has moved on since. Raises a Refusal if its turn cannot be played."""
    game = record.game
    two_people = sum(not player.strength for player in record.players) == 2
    if fields.get("after", int) != len(game.log) or game.rules.friendly or not two_people:
        return None
    match [parse_move(text, game.rules.language) for text in fields.each("moves", str)[:3]]:
        case [Mark() as mark]:
            game.play(mark)
            return Appeal(len(game.log), game.mover, mark)
        case [Place() as placement, Mark() as mark]:
            game.play(placement).play(mark)
            return Appeal(len(game.log), game.mover, mark, placement)
    return None


def _write_appeal(appeal: Appeal) -> Document:
    return {"after": appeal.after, "moves": [str(move) for move in (appeal.placement, appeal.mark) if move]}
