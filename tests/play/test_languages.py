"""The language of the words: whose choice it is, and how it travels with a game."""

import datetime
import json
from dataclasses import replace

import pytest

from games import code_to_send, refused
from letterfield.core.chance import Chance
from letterfield.letraplay.guess import Guess
from letterfield.lexicon import LANGUAGES, open_lexicon
from letterfield.lexicon.entry import ListLanguage
from letterfield.lexicon.language import ENGLISH, FRENCH, SPANISH
from letterfield.lexicon.personal import PersonalList
from letterfield.play import progress
from letterfield.play.hiding import ComputerHiding, hiding_turn
from letterfield.play.homework import wordspot_homework
from letterfield.play.letraplay import LetraplayTable
from letterfield.play.sitting import Sitting
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage import names, profile
from letterfield.storage.game_file import from_codes, from_document, to_code, to_document
from letterfield.storage.lists.reader import read_list
from letterfield.storage.profile import Profile, added_words_key
from letterfield.storage.results import Result
from letterfield.storage.settings import ALONE, PERSON, Settings
from letterfield.wordspot import tiles
from letterfield.wordspot.rich_deal import LEAST_WORDS, LONG
from letterfield.wordspot.screening import unsuitable_after_placing, unsuitable_on
from letterfield.wordspot.tiles import printing_order, tile_set

DAY = datetime.date(2027, 3, 1)
GAMES = ("letraplay", "wordspot")
each_language = pytest.mark.parametrize("language", [SPANISH, FRENCH], ids=lambda language: language.code)


def hide_all(sitting):
    while turn := hiding_turn(sitting.session, sitting.chance):
        if isinstance(turn, ComputerHiding):
            turn.hand_in(turn.job()())
        else:
            turn.set_pieces(turn.filled())
            assert turn.hand_in()


def give_up(sitting):
    session = sitting.session
    (WordSpotTable if session.record.name == "wordspot" else LetraplayTable)(session).resign(0)
    sitting.autosave.safe()


def solve(session):
    table = LetraplayTable(session)
    for word in session.record.game.sheets[0].words:
        list(table.try_guess(Guess(word.letters, word.squares)))
    session.autosave.safe()


@pytest.mark.parametrize(
    ("stored", "app", "words"),
    [
        (None, "fr", FRENCH),
        (None, "de", ENGLISH),
        ({"language": ""}, "es", SPANISH),
        ({"language": "fr"}, "en", FRENCH),
        ({"first_name": "From an earlier release"}, "fr", ENGLISH),
        ({"language": "xx"}, "en", ENGLISH),
    ],
)
def test_the_words_follow_the_app_only_for_someone_who_has_never_had_any_other(home, monkeypatch, stored, app, words):
    monkeypatch.setattr(profile, "current_language", lambda: app)
    if stored:
        (home / "settings.json").write_text(json.dumps({"format": 1} | stored))
    Profile(pytest.fail).settings.change(muted=True)
    assert Profile(pytest.fail).language == words


def test_each_player_has_their_own_and_one_from_an_earlier_release_has_english(home):
    players = {"": {"name": "Ann"}, "b0": {"name": "Bo", "preferences": {"level": 2}}}
    (home / "players.json").write_text(json.dumps({"format": 1, "players": players}))
    here = Profile(pytest.fail)
    here.settings.change(first_name="Ann", language="fr")
    for name, language in (("Bo", ENGLISH), ("Ann", FRENCH), ("Newcomer", FRENCH)):
        here.players.choose(name)
        assert here.language == language


def test_each_language_has_its_own_added_and_banned_words(home):
    Profile(pytest.fail).personal(SPANISH).set(PersonalList({"ÑOÑEZA": "invented"}, frozenset({"PAN"})))
    later = Profile(pytest.fail)
    assert [path.name for path in home.glob("words-*")] == ["words-es.json"]
    assert [later.vocabulary(one, "everyday").banned for one in (SPANISH, ENGLISH)] == [{"PAN"}, set()]
    added = later.word_list(added_words_key(SPANISH))
    assert (added.language, added.entries[0].letters) == ("es", "ÑOÑEZA")
    assert later.word_list(added_words_key(ENGLISH)) is None


@each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_language_stays_with_the_game_its_code_its_result_and_the_rematch(sitting, game, language):
    sitting.start(game, Settings(language=language.code, opponent=PERSON, words=3, games=2))
    hide_all(sitting)
    record = sitting.session.record
    assert (sitting.language, sitting.profile.language) == (language, ENGLISH)
    assert set(record.words) <= set(open_lexicon(language).hideable())
    assert from_document(to_document(record), afresh=True).game == next(from_codes(to_code(record))).game == record.game
    give_up(sitting)
    assert [result.language for result in sitting.results()] == [language.code]
    assert sitting.play_again().record.game.rules.language == language


@each_language
def test_w1_the_printed_deal_is_of_the_languages_own_tiles(sitting, language):
    game = sitting.start("wordspot", Settings(language=language.code, deal="random")).record.game
    assert sorted(game.tiles) == sorted(tile_set(language)) == sorted(printing_order(open_lexicon(language)))


def test_w1_tiles_that_always_spell_something_unsuitable_are_an_error_and_no_endless_shuffle(monkeypatch):
    rude = next(word for word in sorted(open_lexicon().offensive_words()) if len(word) == 4)
    monkeypatch.setattr(tiles, "tile_set", lambda _language: (rude,) * 32)
    monkeypatch.setattr(tiles, "_MOST_SHUFFLES", 3)
    with pytest.raises(ValueError, match="cannot be laid"):
        printing_order(open_lexicon())


@each_language
def test_w1_a_rich_deal_is_made_around_base_words(sitting, language):
    board = sitting.start("wordspot", Settings(language=language.code)).record.game.board
    base_words = frozenset(open_lexicon(language).hideable())
    assert sum(len(line.letters) >= LONG for line in board.lines_spelling(base_words)) >= LEAST_WORDS - 1


def test_w1_a_list_brings_its_language_to_wordspot_and_to_homework(sitting):
    word_list = read_list("el año\nla niña\nel árbol", ListLanguage.SPANISH).word_list
    key = sitting.profile.lists.add(word_list)
    session = sitting.start("wordspot", Settings(language="fr", wordspot_list=key, opponent=ALONE))
    homework = next(from_codes(to_code(wordspot_homework(word_list, Chance(1)))))
    for game in (session.record.game, homework.game):
        assert game.rules.language == SPANISH
        assert {line.letters for line in game.board.lines_spelling({"AÑO", "NIÑA", "ARBOL"})} == {
            "AÑO",
            "NIÑA",
            "ARBOL",
        }


def test_a_word_banned_in_one_language_is_free_in_another(sitting):
    sitting.profile.personal(FRENCH).set(PersonalList(banned=frozenset({"TABLE"})))
    assert sitting.start("wordspot", Settings(language="en")).vocabulary.bar("TABLE", "W10") is None
    table = WordSpotTable(sitting.start("wordspot", Settings(language="fr", opponent=ALONE)))
    with refused("W10", "banned-word"):
        table.find("table")


@pytest.mark.parametrize(("referee", "written"), [("friendly", "ÉCOLE"), ("strict", "ECOLE")])
def test_l14_under_strict_no_accent_tells_that_letters_are_a_word(sitting, referee, written):
    table = WordSpotTable(sitting.start("wordspot", Settings(language="fr", referee=referee, deal="random")))
    assert (table.written("ECOLE"), table.respelt("Try ECOLE.")) == (written, f"Try {written}.")


def test_matched_follows_each_language_apart(sitting):
    for number in range(6):
        sitting.autosave.results.add(Result(f"won-{number}", "wordspot", "2027-01-01", "hard", "won", ("Player 1",)))
    games = (sitting.start("wordspot", Settings(language=code, deal="random")) for code in ("en", "fr"))
    english, french = (session.seats[1].step for session in games)
    assert (english > 9, french) == (True, 1)


def test_the_export_has_accents_and_the_language(sitting):
    result = Result("a", "wordspot", "2027-01-01", ALONE, "won", words=("ECOLE", "ZORB"), language="fr")
    heads, row = progress.rows_to_export("Ann", [result], sitting.profile.players)
    assert (heads[-2:], row[-2:]) == (["Words", "Language"], ["ÉCOLE, ZORB", "French"])


def test_default_names_are_stored_in_english_and_shown_in_the_apps_language(sitting, monkeypatch):
    monkeypatch.setattr(names, "_", {"Player {number}": "Jugador {number}", "Computer": "Ordenador"}.get)
    session = sitting.start("wordspot", Settings(deal="random"))
    give_up(sitting)
    assert (session.names, sitting.results()[0].names) == (["Jugador 1", "Ordenador"], ("Player 1", "Computer"))
    assert [(player.given_name, player.name) for player in sitting.profile.players.all()] == [("", "Jugador 1")]


@each_language
def test_the_guided_games_are_sound_in_their_language(sitting, language):
    sitting.profile.settings.change(language=language.code)
    lexicon, lessons = open_lexicon(language), [sitting.learn(game) for game in GAMES]
    for lesson in lessons:
        record = replace(lesson.record, game=lesson.whole)
        assert from_document(to_document(record), afresh=True).outcome.winner == 0
        assert all(lexicon.is_fit(word) and lexicon.meaning(word) for word in record.words)
    game = lessons[1].opening()
    assert not [*unsuitable_on(game.board, lexicon), *unsuitable_after_placing(game.board, game.tiles[-2:], lexicon)]


def test_each_language_has_its_own_dailies_and_they_share_the_streak(sitting):
    ids = []
    for offset, code in enumerate(LANGUAGES):
        sitting.today = lambda offset=offset: DAY + datetime.timedelta(offset)
        sitting.dailies.choose_language(code)
        assert sitting.dailies.result("letraplay", DAY) is None
        ids += [sitting.dailies.record(game, DAY).id for game in GAMES]
        solve(session := sitting.daily())
        assert (session.record.language, sitting.dailies.streak()) == (code, offset + 1)
    assert ids[:4] == [f"daily-{kind}{DAY}" for kind in ("", "wordspot-", "es-", "wordspot-es-")]


@pytest.mark.parametrize("game", GAMES)
def test_a_challenge_from_a_daily_is_that_daily_whichever_language_is_chosen(sitting, game, tmp_path, monkeypatch):
    sitting.today = lambda: DAY
    sitting.dailies.choose_language("es")
    daily = sitting.daily(game)
    give_up(sitting)
    monkeypatch.setenv("LETTERFIELD_HOME", str(tmp_path / "friend"))
    friend = Sitting(Profile(pytest.fail), Chance(2))
    friend.today = sitting.today
    taken = friend.receive(next(from_codes(code_to_send(daily.record))), "Bo").record
    friend.leave()
    assert (taken.id, taken.daily, taken.language) == (daily.record.id, str(DAY), "es")
