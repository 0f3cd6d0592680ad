from dataclasses import replace
from functools import reduce

from hypothesis import given

from games import ENGLISH, SEEDS, random_letraplay, seeded
from letterfield.core.chance import Chance
from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.squares import SQUARES


def replayed(game, sheets):
    return reduce(Game.play, game.moves, Game.start(game.rules, sheets, game.first))


def earlier(game, every):
    while game:
        if not len(game.log) % every:
            yield game
        game = game.previous


@seeded(20)
@given(SEEDS)
def test_a_game_replays_to_the_same_state(seed):
    game = random_letraplay(seed)
    assert replayed(game, game.sheets) == game


@seeded(25)
@given(SEEDS)
def test_l10_the_true_letter_is_never_crossed_out_or_shaded(seed):
    for game in earlier(random_letraplay(seed), every=20):
        for search, hidden in zip(game.searches, reversed(game.sheets), strict=True):
            assert all(letter in search[at].standing for at, letter in hidden.letters.items())
            assert not any(search[at].holds_letter for at in SQUARES if at not in hidden.letters)
            assert ruled_out(search, game.rules).isdisjoint(hidden.letters)


@seeded(20)
@given(SEEDS)
def test_a_view_is_the_same_whatever_the_other_seat_still_hides(seed):
    chance = Chance(seed)
    for game in earlier(random_letraplay(seed, seats=2), every=90):
        if game.outcome or game.dispute:
            continue
        seat = chance.below(2)
        sheets = list(game.sheets)
        sheets[1 - seat] = with_other_secrets(game, seat, chance)
        assert replayed(game, tuple(sheets)).view(seat) == game.view(seat)


def with_other_secrets(game, seat, chance):
    """The opponent's sheet, changed wherever this seat has not seen it: letters, unknown words, a trap's place."""
    search, hidden = game.searches[seat], game.sheets[1 - seat]
    named = {getattr(move, "word", None) for move in game.moves}

    def respelt(piece):
        letters = "".join(chance.choice(search[at].standing) for at in piece.squares)
        return piece if piece.text in named else Piece(letters, piece.squares)

    words = tuple(map(respelt, hidden.words))
    unknown = hidden.unknown & named
    if not game.rules.friendly and not named - {None}:
        unknown |= {chance.choice(words).text}
    other = HiddenSheet(words, tuple(map(respelt, hidden.traps)), unknown=unknown)
    taken = [at for piece in other.pieces[:-1] for at in piece.squares]
    free = [
        at
        for at in SQUARES
        if search[at].untouched and all(max(abs(at.row - near.row), abs(at.column - near.column)) > 1 for near in taken)
    ]
    if free and search[other.traps[-1].squares[0]].untouched:
        trap = Piece(chance.choice(ENGLISH.consonants), (chance.choice(free),))
        return replace(other, traps=(*other.traps[:-1], trap))
    return other
