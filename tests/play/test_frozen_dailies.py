"""The Spanish and French dailies never change, and stay fit to play."""

import datetime
from hashlib import sha256

import pytest

from letterfield.core.resources import resource
from letterfield.letraplay.computer import daily as letraplay
from letterfield.letraplay.faults import faults
from letterfield.lexicon import LANGUAGES, open_lexicon, unsuitable_words
from letterfield.wordspot import daily as wordspot
from letterfield.wordspot.screening import unsuitable_on

DAY = datetime.date(2027, 3, 1)
# If one of these fails, put the file back. Changing it here would give two releases different dailies.
FROZEN = {
    "es": ("f03fa38dde1e34a0", "4974ab86c7571524", "FINAL B10 C10 D10 E10 F10", "OLMI"),
    "fr": ("6df5d8c969c1250e", "71b1aca2c3f06871", "SUCRE A4 B4 C4 D4 E4", "LRII"),
}
pytestmark = pytest.mark.parametrize("code", FROZEN)


def data(code, name):
    lines = resource(code, name).read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def test_a_date_gives_the_same_games_in_every_release(code):
    digests = [sha256(" ".join(data(code, name)).encode()).hexdigest()[:16] for name in ("daily.txt", wordspot.FILE)]
    word = letraplay.daily_game(DAY, LANGUAGES[code]).sheets[0].words[0]
    assert (*digests, str(word), wordspot.daily_tiles(DAY, LANGUAGES[code])[0]) == FROZEN[code]


def test_l5_the_dictionary_still_takes_every_daily_word_and_marks_none(code):
    lexicon, words = open_lexicon(LANGUAGES[code]), set(data(code, "daily.txt"))
    assert words - set(lexicon.letraplay_words()) == words & unsuitable_words(lexicon) == set()
    games = (letraplay.daily_game(DAY + datetime.timedelta(days), LANGUAGES[code]) for days in range(60))
    assert not [fault for game in games for fault in faults(game.sheets[0], game.rules, lexicon)]


def test_no_board_comes_twice_in_the_calendar_or_spells_a_flagged_word(code, sitting):
    sitting.today = lambda: DAY
    sitting.dailies.choose_language(code)
    days = [DAY - datetime.timedelta(back) for back in range(-1, (DAY - sitting.dailies.first_day).days + 1)]
    games, lexicon = [wordspot.daily_game(day, LANGUAGES[code]) for day in days], open_lexicon(LANGUAGES[code])
    assert len({game.tiles for game in games}) == len(days) > 1000
    assert not [seen.word for game in games for seen in unsuitable_on(game.board, lexicon)]
