"""Builders for the tests of both games."""

import os
from contextlib import contextmanager, suppress
from functools import cache

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.table import Accept, Referee, Resign
from letterfield.letraplay import game as letraplay_game
from letterfield.letraplay import moves as letraplay_moves
from letterfield.letraplay import rules as letraplay_rules
from letterfield.letraplay.computer.hiding import fill
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.lexicon import DEFAULT_LANGUAGE as ENGLISH
from letterfield.lexicon import open_lexicon
from letterfield.play.messages import outgoing
from letterfield.storage.game_file import to_code
from letterfield.wordspot import game as wordspot_game
from letterfield.wordspot import moves as wordspot_moves
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.board import DIRECTIONS

LEXICON = open_lexicon()
STRICT = Referee.STRICT
SEEDS = st.integers(0, 2**32)

WORDS = ("GAME A1 A2 A3 A4", "TREE C1 D1 E1 F1", "LAMP C3 D3 E3 E4", "CATTLE H1 H2 H3 H4 H5 H6", "DOG C6 C7 D7")
TRAPS = ("T A10", "B C10")
# The same sheet, with a word that no dictionary has in place of GAME.
MISSPELT = ("GAEM A1 A2 A3 A4", *WORDS[1:])

BOARD = ("GAMEPLAY", "XOXXXXXX", "XXDXXXXX", "CATSXXXX", "ZORBXXXX", "PARISXXX", "EATENXXX", "XXXXXXCA")
TILES = tuple(BOARD[y][x : x + 2] + BOARD[y + 1][x : x + 2] for y in range(0, 8, 2) for x in range(0, 8, 2))
PILE = ("SETA", "XXTS", "RING", "BOLD")


def seeded(examples):
    """Hypothesis settings that give the same examples on every run and machine. LETTERFIELD_FUZZ multiplies them."""
    examples *= int(os.environ.get("LETTERFIELD_FUZZ", "1"))
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


@contextmanager
def refused(rule, code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert (caught.value.rule, caught.value.code) == (rule, code)
    assert_sentence(str(caught.value))


def assert_sentence(text):
    assert not text[0].islower()
    assert text.endswith(".")
    assert "{" not in text
    assert "None" not in text


def square(name):
    return Square.parse(name)


def squares(names):
    return tuple(map(square, names.split()))


def piece(written):
    return Piece.parse(written, ENGLISH)


def sheet(words=WORDS, traps=TRAPS, house=(), unknown=()):
    return HiddenSheet(tuple(map(piece, words)), tuple(map(piece, traps)), frozenset(house), frozenset(unknown))


def letraplay(*moves, sheets=None, first=0, **rules):
    return play(letraplay_game.Game.start(letraplay_rules.Rules(**rules), sheets or (sheet(), sheet()), first), *moves)


def wordspot(*moves, pile=PILE, first=0, **rules):
    return play(wordspot_game.Game.start(wordspot_rules.Rules(**rules), TILES + tuple(pile), first), *moves)


def play(game, *moves):
    for move in moves:
        if isinstance(game, wordspot_game.Game):
            game = game.play(wordspot_moves.parse_move(move, ENGLISH), LEXICON)
        else:
            game = game.play(letraplay_moves.parse_move(move, ENGLISH))
    return game


def resolving(written):
    """The questions that resolve every square of a piece without a miss."""
    moves, word = [], piece(written)
    for letter, at in zip(word.letters, word.squares, strict=True):
        groups = [f"group {at} {number}" for number, group in enumerate(ENGLISH.groups, 1) if letter in group]
        moves += [f"letter {at}", f"{'consonant' if groups else 'vowel'} {at}", *groups, f"is {at} {letter}"]
    return moves


def finding(*words):
    return [move for word in words for move in (*resolving(word), f"say {word.split()[1]} {word.split()[0]}")]


def letraplay_document(*moves, words=WORDS, **keys):
    sheets = [{"words": list(words), "traps": list(TRAPS)} for _seat in range(2)]
    return _document("letraplay", moves) | {"sheets": sheets} | keys


def wordspot_document(*moves, **keys):
    return _document("wordspot", moves) | {"tiles": list(TILES + PILE)} | keys


def _document(game, moves):
    return {"format": 1, "game": game, "players": [{"name": "Ann"}, {"name": "Bo"}], "moves": list(moves)}


def random_sheet(rules, chance):
    """Under the Strict referee, a quarter of the words count as unknown."""
    hidden = fill(HiddenSheet(), rules, [LEXICON.hideable()], chance)
    unknown = [word.text for word in hidden.words if not rules.friendly and not chance.below(4)]
    return HiddenSheet(hidden.words, hidden.traps, unknown=frozenset(unknown))


def random_letraplay(seed, *, seats=None):
    """A legal game under random rules, stopped at a random move or played to its end."""
    chance = Chance(seed)
    seats = seats or chance.choice((1, 2, 2))
    rules = letraplay_rules.Rules(
        level=chance.choice((1, 2)),
        referee=chance.choice(list(Referee)),
        words=chance.choice((3, 5)),
        revealed=(not chance.below(2), seats > 1 and not chance.below(2)),
    )
    sheets = tuple(random_sheet(rules, chance) for _seat in range(seats))
    game = letraplay_game.Game.start(rules, sheets, chance.below(seats))
    for _move in range(chance.choice((20, 100, 250, 900))):
        if game.outcome:
            break
        with suppress(Refusal):
            game = game.play(_letraplay_move(game, chance))
    return game


def _letraplay_move(game, chance):
    if not chance.below(1500):
        return Resign(chance.below(len(game.sheets)))
    if disputed := game.view(None).disputed:
        return (Accept if chance.below(5) else letraplay_moves.Reject)(chance.choice(disputed))
    search, target = game.searches[game.turn], game.sheets[-1 - game.turn]
    word = chance.choice([word for word in target.words if word not in search.found])
    at = chance.choice(word.squares if chance.below(6) else SQUARES)
    if not chance.below(300):
        return letraplay_moves.Say(at, chance.choice(target.words).text)
    if questions := search[at].questions(ENGLISH):
        return letraplay_moves.Ask(at, chance.choice(questions))
    if unresolved := [other for other in word.squares if not search[other].letter]:
        return letraplay_moves.Ask(unresolved[0], chance.choice(search[unresolved[0]].questions(ENGLISH)))
    return letraplay_moves.Say(word.squares[0], word.text)


def random_wordspot(seed):
    chance = Chance(seed)
    rules = wordspot_rules.Rules((5 + chance.below(36), 5 + chance.below(36)), chance.choice(list(Referee)))
    count = chance.choice((16, 18, 32))
    tiles = tuple("".join(chance.choice("AAEEIOTTSRNPD") for _corner in range(4)) for _tile in range(count))
    game = wordspot_game.Game.start(rules, tiles, chance.below(2))
    for _move in range(chance.choice((5, 20, 80))):
        if game.outcome:
            break
        with suppress(Refusal):
            game = game.play(_wordspot_move(game, chance), LEXICON)
    return game


def _wordspot_move(game, chance):
    board, hand = game.board, game.hands[game.turn]
    if not chance.below(150):
        return Resign(chance.below(2))
    if hand and not game.placed and chance.below(2):
        return wordspot_moves.Place(chance.choice(hand), chance.choice(sorted(board.open_slots)))
    spots = list(board)
    for _try in range(chance.choice((0, 20, 40, 40))):
        ray = board.ray(chance.choice(spots), chance.choice(DIRECTIONS))[: 3 + chance.below(3)]
        word = "".join(map(board.letter, ray))
        if word in _wordspot_words() or not chance.below(80):
            return wordspot_moves.Mark(word, ray[0], ray[-1]) if chance.below(12) else Accept(word)
    return wordspot_moves.Pass()


@cache
def _wordspot_words():
    return frozenset(LEXICON.wordspot_words())


def code_to_send(record):
    return to_code(sent) if (sent := outgoing(record)) else None
