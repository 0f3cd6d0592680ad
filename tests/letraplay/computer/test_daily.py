from datetime import date, timedelta
from hashlib import sha256

import pytest

from games import LEXICON
from letterfield.core.resources import resource
from letterfield.letraplay.computer.daily import daily_game
from letterfield.letraplay.faults import faults
from letterfield.letraplay.rules import Rules

PINNED = [
    (date(2026, 12, 25), ["SNORKEL E3 E4 E5 E6 E7 E8 E9", "SPELL A5 A6 A7 A8 A9", "SPORT C1 C2 C3 C4 C5", "S I7"]),
    (date(2028, 2, 29), ["THRONE H3 H4 H5 H6 I6 J6", "DECIDE B1 C1 D1 E1 F1 F2", "BRUSH E4 E5 E6 E7 E8", "E J3"]),
    (
        date(2040, 1, 1),
        ["TWINKLE A4 A5 A6 A7 A8 A9 A10", "BACKPACK B2 C2 D2 E2 F2 G2 H2 H3", "GROCER D6 D7 D8 D9 D10 E10", "A F5"],
    ),
]
LINES = resource("en", "daily.txt").read_text(encoding="utf-8").splitlines()
WORDS = [word for line in LINES if not line.startswith("#") for word in line.split()]


@pytest.mark.parametrize(("day", "pieces"), PINNED)
def test_a_date_gives_the_same_puzzle_in_every_release(day, pieces):
    game = daily_game(day)
    assert [str(piece) for piece in game.sheets[0].pieces] == pieces
    assert game.solo
    assert game.rules == Rules(words=3, revealed=(True, False))


def test_the_word_list_is_frozen():
    assert sha256(" ".join(WORDS).encode()).hexdigest().startswith("fa0c2d71ee2b70bd")


def test_l5_the_dictionary_still_takes_every_daily_word():
    assert set(WORDS) <= set(LEXICON.letraplay_words())


def test_l2_l3_l4_every_day_is_legal_and_words_seldom_return():
    days = [date.min, date.max, *(date(2027, 1, 1) + timedelta(offset) for offset in range(120))]
    games = list(map(daily_game, days))
    assert all(list(faults(game.sheets[0], game.rules, LEXICON)) == [] for game in games)
    assert len({word.text for game in games for word in game.sheets[0].words}) > 0.9 * 3 * len(days)
