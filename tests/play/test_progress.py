"""The sums of Progress, and Matched in a sitting."""

from dataclasses import replace

import pytest

from games import LEXICON
from letterfield.core.strength import STEPS, Strength
from letterfield.lexicon.entry import Entry, ListLanguage
from letterfield.play import progress
from letterfield.play.opponent import step_gained
from letterfield.play.seats import chosen_strength, strength_settings
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage.document import Fields
from letterfield.storage.game_file import from_document, to_document
from letterfield.storage.results import Result
from letterfield.storage.settings import Settings, read_settings, write_settings

SOLO = Result("id", "letraplay", "2026-03-02", "alone", "won", ("Ann",))
CONTEST = replace(SOLO, opponent="medium", names=("Ann", "Computer"))


def test_solo_games_are_averaged_into_few_points_oldest_first():
    games = [replace(SOLO, date=f"2026-03-0{day}", misses=day, par=20 if day > 3 else None) for day in (5, 4, 3, 2, 1)]
    others = [replace(SOLO, outcome="lost"), CONTEST]
    assert progress.solo_points(others + games, 3) == [
        ("2026-03-01", 1, 1, None),
        ("2026-03-03", 2, 2.5, None),
        ("2026-03-05", 2, 4.5, 20),
    ]
    assert progress.solo_points([replace(SOLO, game="wordspot", turns=7)], 3)[0].score == 7


def test_bests_leave_out_games_that_were_helped_or_given_up():
    best, closest, beaten = replace(SOLO, misses=9, par=5), replace(SOLO, misses=20, par=22), replace(CONTEST, step=7)
    spoilt = [replace(SOLO, hints=1, par=9), replace(SOLO, take_backs=1), replace(SOLO, outcome="lost")]
    contests = [replace(CONTEST, step=12, hints=1), beaten, CONTEST, replace(CONTEST, outcome="lost"), CONTEST]
    equalled = replace(best, date="2026-04-01")
    assert progress.bests([equalled, *spoilt, best, closest, *contests]) == progress.Bests(best, closest, beaten, 2)
    assert progress.bests([]) == progress.Bests(None, None, None, 0)


def test_an_old_result_counts_at_the_step_of_its_strength():
    results = [CONTEST, replace(CONTEST, step=6, outcome="lost"), replace(CONTEST, step=5, outcome="drawn"), SOLO]
    assert progress.by_step(results) == {5: (0, 1, 0), 6: (1, 0, 1)}
    assert progress.next_step("letraplay", [CONTEST]) > 6
    assert progress.next_step("wordspot", [CONTEST]) == STEPS[0]


def test_words_are_kept_apart_by_language_and_only_english_ones_are_screened():
    rude = min(LEXICON.offensive_words())
    french = replace(SOLO, language="fr", words=("PAIN", rude), spellings=("le pain", "x"), meanings=("bread", ""))
    listed = replace(SOLO, words=("CAT",), spellings=("a cat",), meanings=("my pet",))
    assert progress.words_met([replace(SOLO, words=("PAIN", rude, "CAT")), french, listed], LEXICON) == {
        ListLanguage.ENGLISH: [Entry("PAIN", "PAIN"), Entry("CAT", "a cat", "my pet")],
        ListLanguage.FRENCH: [Entry("PAIN", "le pain", "bread"), Entry(rude, "x")],
    }


@pytest.mark.parametrize("strength", [None, *Strength, *STEPS])
def test_a_strength_is_remembered_for_its_own_game(strength):
    settings = replace(Settings(), **strength_settings("wordspot", strength))
    settings = read_settings(Fields(write_settings(settings)))
    assert (chosen_strength(settings, "wordspot"), chosen_strength(settings, "letraplay")) == (strength, None)


def test_a_strength_that_an_older_release_chose_overrules_the_step():
    assert chosen_strength(Settings(strength="hard", step=2), "letraplay") is Strength.HARD


def end(sitting, *, won):
    WordSpotTable(sitting.session, [0, 1]).resign(int(won))
    return step_gained(sitting.session)


def step(sitting):
    return sitting.session.record.players[1].step


def test_matched_follows_each_players_own_results(sitting):
    sitting.profile.players.choose("Ann")
    record = sitting.start("wordspot", sitting.profile.settings.value).record
    assert (step(sitting), from_document(to_document(record)).matched) == (STEPS[0], True)
    gained = end(sitting, won=True)
    sitting.play_again()
    assert step(sitting) == gained > STEPS[0]
    assert end(sitting, won=False) is None
    sitting.play_again()
    assert step(sitting) < gained
    assert [result.step for result in sitting.results()] == [gained, STEPS[0]]
    sitting.profile.players.choose("Bo")
    sitting.start("wordspot", sitting.profile.settings.value)
    assert step(sitting) == STEPS[0]


def test_a_match_is_played_out_at_one_step(sitting):
    sitting.start("wordspot", Settings(games=2))
    assert end(sitting, won=True) is None
    sitting.play_again()
    assert step(sitting) == STEPS[0]
    gained = end(sitting, won=True)
    sitting.play_again()
    assert step(sitting) == gained > STEPS[0]


def test_a_step_chosen_by_hand_stays(sitting):
    sitting.start("wordspot", replace(Settings(), **strength_settings("wordspot", 5)))
    assert end(sitting, won=True) is None
    sitting.play_again()
    assert (
        [(result.opponent, result.step) for result in sitting.results()]
        == [("medium", step(sitting))]
        == [("medium", 5)]
    )
