"""The computer and the coach in the languages other than English."""

import pytest

from games import play
from letterfield.core.strength import STEPS, Strength
from letterfield.core.table import Ending
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, open_lexicon
from letterfield.wordspot.board import Spot
from letterfield.wordspot.computer.coach import hint, review
from letterfield.wordspot.computer.player import choose
from letterfield.wordspot.computer.position import Position
from letterfield.wordspot.moves import Mark
from letterfield.wordspot.rules import Rules
from wordspot.computer.builders import dealt, finished, laid_out

OTHERS = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {DEFAULT_LANGUAGE.code}))


@OTHERS
@pytest.mark.parametrize("step", STEPS[::2])
def test_every_step_finishes_a_game_with_fit_words(code, step):
    game = finished(dealt(step, Rules((12, 12), language=LANGUAGES[code])), (step, step + 1))
    assert game.outcome.ending is Ending.LAST_TOKEN
    assert all(open_lexicon(LANGUAGES[code]).is_fit(move.word) for move in game.moves if isinstance(move, Mark))


@OTHERS
def test_hidden_tiles_are_guessed_from_the_languages_own_set(code):
    game = dealt(1, Rules(language=LANGUAGES[code]))
    assert Position(game.view(0), frozenset()).unseen == sorted(game.tiles[game.dealt :])


@pytest.mark.parametrize("strength", Strength)
def test_a_tile_may_bring_a_letter_beyond_a_to_z(strength):
    game = play(laid_out("XXXXXXXA", pile=("ÑOXX", "XXXX"), language=LANGUAGES["es"]), "pass", "pass")
    assert [str(move) for move in choose(game.view(0), strength, 1)] == ["place ÑOXX 8,0", "mark AÑO 7,0 9,0"]


@pytest.mark.parametrize(
    ("code", "best", "played"), [("es", ("ARBOL", "ÁRBOL"), ("DIA", "DÍA")), ("fr", ("ECOLE", "ÉCOLE"), ("BLE", "BLÉ"))]
)
def test_the_coach_names_words_with_their_accents(code, best, played):
    game = laid_out(best[0], "", "", "", played[0], language=LANGUAGES[code])
    assert best[1] in hint(game.view(0), 1).why
    (remark,) = review(play(game.play(Mark(played[0], Spot(0, 4), Spot(2, 4))), "resign"), 0, 1)
    assert best[1] in remark.text
    assert played[1] in remark.text
    assert remark.missed[0] == best[0]
