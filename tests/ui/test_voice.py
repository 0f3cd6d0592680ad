import multiprocessing
import sys
from unittest.mock import DEFAULT

import pytest
from PySide6.QtCore import QLocale, Qt

from games import WORDS, finding, letraplay, wordspot
from letterfield.ui.kit import voice
from letterfield.ui.kit.hear_button import HearButton
from letterfield.ui.kit.lists import ItemList
from letterfield.ui.kit.side_process import SideProcess
from letterfield.ui.kit.voice import Voice, best_locales, usual_voice


def find_voices(person, speech, *languages):
    person.picture()
    speech.call_args.args[2](frozenset(languages))
    person.settle()


def spoken(speech):
    return [call.args[0] for call in speech.return_value.send.call_args_list]


def click_row(person, items, row):
    person.click(person.at(items.viewport(), items.visualRect(items.model().index(row, 0)).center()))


def test_the_home_screen_looks_for_no_voice(launch, speech):
    launch().picture()
    assert not speech.called


@pytest.mark.parametrize("languages", [(), ("fr",)])
def test_without_a_voice_for_the_language_there_is_no_control(launch, speech, languages):
    person = launch(letraplay(*finding(WORDS[0])))
    before = person.picture()
    find_voices(person, speech, *languages)
    assert not person.visible(HearButton)
    assert person.picture() == before
    assert speech.return_value.close.called == (not languages)


def test_a_process_that_cannot_start_is_not_tried_again(launch, speech):
    speech.side_effect = lambda name, make, reported: reported(OSError("too many processes")) or DEFAULT
    assert not launch(letraplay(*finding(WORDS[0]))).visible(HearButton)
    speech.assert_called_once()


def test_a_found_word_is_spoken_even_with_the_sounds_off(launch, speech):
    person = launch(letraplay(*finding(WORDS[0])))
    person.window.stage.sounds.muted = True
    find_voices(person, speech, "en")
    person.click("Hear GAME")
    assert spoken(speech) == [("game", "en")]


def test_a_played_word_is_spoken_by_a_click_or_a_key_but_a_pass_is_not(launch, speech):
    person = launch(wordspot("mark GAME 0,0 3,0", "pass"))
    before = person.picture()
    find_voices(person, speech, "en")
    assert person.picture() != before
    log = person.page.log.list
    click_row(person, log, 0)
    assert not spoken(speech)
    click_row(person, log, 1)
    log.setFocus()
    person.press(Qt.Key.Key_Return)
    assert spoken(speech) == [("game", "en")] * 2


def test_a_word_that_is_still_secret_is_never_spoken(launch, speech):
    person = launch(letraplay(*finding(WORDS[1]), "letter J10"))
    find_voices(person, speech, "en")
    person.click("Look at my own words")
    person.click("I am Bo")
    [words] = person.visible(ItemList)
    for row in range(len(WORDS)):
        click_row(person, words, row)
    assert spoken(speech) == [("tree", "en")]


@pytest.mark.parametrize(
    ("language", "typed", "heard"),
    [("fr", "eleve", [("élève", "fr")]), ("es", "año", [("año", "es")]), ("es", "xqzt", []), ("es", "mierda", [])],
)
def test_look_up_speaks_the_true_spelling_of_a_decent_word(launch, speech, language, typed, heard):
    person = launch()
    person.window.profile.settings.change(language=language)
    person.click("Look up")
    person.type(typed)
    find_voices(person, speech, "en", "es", "fr")
    for button in person.visible(HearButton):
        person.click(person.at(button))
    assert spoken(speech) == heard


def test_the_voice_is_of_the_users_region_or_else_of_the_usual_one(qapp):
    offered = [QLocale(name) for name in ("fr_BE", "fr_FR", "fr_CA", "es_AR", "es_ES", "en_NZ")]
    best = best_locales(offered, ["de_DE", "fr_CA"])
    assert {language: locale.name() for language, locale in best.items()} == {
        "fr": "fr_CA",
        "es": "es_ES",
        "en": "en_NZ",
    }


def test_without_the_library_it_speaks_nothing_and_leaves_no_process(qtbot, capfd, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['PySide6.QtTextToSpeech'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(voice, "SideProcess", SideProcess)
    real = Voice()
    with qtbot.waitSignal(real.changed, timeout=60_000):
        assert not real.speaks("en")
    assert not real.speaks("en")
    assert "QtTextToSpeech" in str(real.error)
    qtbot.waitUntil(lambda: "letterfield-speech" not in [child.name for child in multiprocessing.active_children()])
    assert capfd.readouterr() == ("", "")
    assert "PySide6.QtTextToSpeech" not in sys.modules


def test_the_systems_choice_of_voice_stands_unless_qt_has_misfiled_it():
    caribbean = ["English (Caribbean)", "English (Caribbean)+Adam"]
    assert usual_voice(caribbean[0], [*caribbean, "English (America)"]) == "English (America)"
    assert usual_voice(caribbean[0], caribbean) == caribbean[0]
    assert usual_voice("Zira", ["David", "Zira"]) == "Zira"
