"""Games that look well in a picture, with words of any language."""

from dataclasses import replace
from functools import cache
from itertools import count

from letterfield.core.chance import Chance
from letterfield.core.table import Player
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.moves import Ask, Say, parse_move
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import DEFAULT_LANGUAGE, open_lexicon
from letterfield.wordspot import game as wordspot
from letterfield.wordspot.moves import Mark, Pass, Place
from letterfield.wordspot.tiles import deal

PLAYERS = (Player("Ada"), Player("Ben"))
SHEETS = (
    "TIGER B2 B3 B4 B5 B6, LAMP E8 F8 G8 H8, OCEAN G3 H3 I3 I4 I5, PIANO A10 B10 C10 D10 E10, FOX D1 D2 D3, S J10, E "
    "E5",
    "CAMEL B2 C2 D2 E2 F2, WIZARD B5 C5 D5 D6 D7 D8, RIVER I2 I3 I4 I5 I6, MOON G8 H8 I8 J8, KEY A8 A9 A10, T F5, O "
    "F10",
)
MOVES = (
    "B2 C2 D2 E2 F2, say B2 CAMEL, letter G2, B2 B3 B4 B5 B6, say B2 TIGER, letter E1, letter A2, letter F1, "
    "B5 C5 D5, letter E5, E8 F8 G8 H8, say E8 LAMP, letter C7, letter H1, letter C8, I3, letter I4, vowel I4, "
    "letter D4, letter F3, G3 H3, letter H4, letter F5, letter B7, letter C9, letter F7, letter G9, letter C4, "
    "letter I9, letter D6, vowel D6, is D6 E, letter G10, letter E9, letter J7, letter I2, consonant I2, group I2 3, "
    "letter H10, letter I10, letter D7, consonant D7, group D7 1, letter A5"
)


@cache
def sheets(language):
    """In another language, each word gives way to one that answers the questions of MOVES as it does."""
    moves = [parse_move(text, DEFAULT_LANGUAGE) for text in MOVES.split(", ") if text[0].islower()]
    asks, unused = [move for move in moves if isinstance(move, Ask)], list(open_lexicon(language).hideable())

    def answers(piece, letters, language):
        at = dict(zip(piece.squares, letters, strict=True))
        return [at[ask.square] in ask.question.letters(language) for ask in asks if ask.square in at]

    def worded(text):
        piece = Piece.parse(text, DEFAULT_LANGUAGE)
        if language == DEFAULT_LANGUAGE or len(piece.text) == 1:
            return piece
        wanted = answers(piece, piece.text, DEFAULT_LANGUAGE)
        word = next(w for w in unused if len(w) == len(piece.text) and answers(piece, w, language) == wanted)
        unused.remove(word)
        return Piece(word, piece.squares)

    pieces = [tuple(map(worded, sheet.split(", "))) for sheet in SHEETS]
    return tuple(HiddenSheet(some[:5], some[5:]) for some in pieces)


@cache
def letraplay_game(language):
    """A bare square in MOVES is worked out without a miss."""
    game = Letraplay.start(Rules(language=language), sheets(language))
    for text in MOVES.split(", "):
        hidden = game.sheets[1 - game.asker]
        if text[0].islower():
            move = parse_move(text, language)
            if isinstance(move, Say):
                move = replace(move, word=next(word.text for word in hidden.words if move.square in word.squares))
            game = game.play(move)
            continue
        for name in text.split():
            ask = parse_move(f"letter {name}", language)
            truth = hidden.letters[ask.square]
            while questions := game.searches[game.asker][ask.square].questions(language):
                game = game.play(replace(ask, question=next(q for q in questions if truth in q.letters(language))))
    return game


def best_line(game, longest=99):
    lines = game.board.lines_spelling(_familiar(game.rules.language))
    affordable = (line for line in lines if 0 < line.cost <= game.tokens[game.mover] and len(line.spots) <= longest)
    return max(affordable, key=lambda line: (line.cost, line.earns_tile), default=None)


@cache
def _familiar(language):
    return frozenset(open_lexicon(language).hideable())


@cache
def wordspot_game(language, seed, turns, longest=99):
    game = wordspot.Game.start(wordspot.Rules(language=language), deal(open_lexicon(language), Chance(seed)))
    while turns and not game.outcome:
        turns -= 1
        if (hand := game.hands[game.mover]) and (len(hand) > 1 or not game.mover):
            placed = [game.play(Place(hand[0], slot)) for slot in sorted(game.board.open_slots) if 0 <= slot.y < 8]
            game = max(placed, key=lambda option: line.cost if (line := best_line(option, longest)) else 0)
        line = best_line(game, longest)
        game = game.play(Mark.along(line) if line else Pass())
    return game


@cache
def lively_wordspot_game(language):
    """A deal in which, five turns in, the mover holds a tile and has a word. In English it is a long one."""
    games = (wordspot_game(language, seed, 5, longest=4) for seed in count(396))
    return next(game for game in games if game.hands[game.mover] and best_line(game))
