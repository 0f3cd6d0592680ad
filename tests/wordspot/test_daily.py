"""The daily WordSpot's frozen boards."""

import datetime
import hashlib

from letterfield.core.resources import resource
from letterfield.lexicon import open_lexicon
from letterfield.play.daily import DAYS_BACK
from letterfield.wordspot.daily import FILE, FIRST_DAY, daily_game, daily_par, daily_tiles
from letterfield.wordspot.screening import unsuitable_on

BOARDS = 1096
DAYS = [FIRST_DAY + datetime.timedelta(days) for days in range(BOARDS)]


def test_the_data_is_frozen():
    """If this fails, put the file back. Changing the digest would give two releases different dailies."""
    text = resource("en", FILE).read_text(encoding="utf-8")
    assert (
        hashlib.sha256(text.encode()).hexdigest() == "dbf89436b0c9031253411764a72be4ddb9819e986a4c9a96a15ed4f16fa64397"
    )


def test_a_date_gives_the_same_game_in_every_release():
    game = daily_game(day := datetime.date(2026, 12, 25))
    assert (game.tiles[:4], daily_par(day)) == (("PLQS", "AYHS", "EDNE", "LGNL"), 5)
    assert (game.tokens, game.rules.friendly, game.rules.dictionary, game.pile_size) == ((26,), True, "everyday", 16)


def test_the_boards_come_round_again_after_the_last_and_before_the_first():
    assert len(set(map(daily_tiles, DAYS))) == BOARDS > DAYS_BACK + 1
    assert daily_game(datetime.date(2029, 12, 1)) == daily_game(FIRST_DAY)
    assert daily_game(datetime.date(2026, 11, 30)) == daily_game(DAYS[-1])
    assert daily_game(datetime.date.min) != daily_game(datetime.date.max)


def test_no_board_spells_a_flagged_word():
    lexicon = open_lexicon()
    assert not [(day, seen.word) for day in DAYS for seen in unsuitable_on(daily_game(day).board, lexicon)]
