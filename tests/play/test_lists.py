"""Games from a word list."""

import pytest

from games import refused
from letterfield.lexicon.entry import ListLanguage
from letterfield.play.hiding import hiding_turn
from letterfield.play.letraplay import LetraplayTable
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage.game_file import from_document, to_document
from letterfield.storage.lists.reader import read_list
from letterfield.storage.settings import ALONE, Settings
from letterfield.wordspot.moves import Mark

SPANISH = "el año\nla niña\nel árbol\nmañana\nel pingüino\nla cigüeña"


def start(sitting, text, game="letraplay", language=None, **options):
    key = sitting.profile.lists.add(read_list(text, language).word_list)
    return sitting.start(game, Settings(word_list=key, wordspot_list=key, **options))


def hide_all(sitting):
    while turn := hiding_turn(sitting.session, sitting.chance):
        if hasattr(turn, "job"):
            turn.hand_in(turn.job()())
        else:
            turn.set_pieces(turn.filled())
            assert turn.hand_in()
    return sitting.session.record


@pytest.mark.parametrize("strength", ["easy", "expert"])
def test_l7_a_spanish_list_keeps_its_letters_and_the_computer_plays_it_out(sitting, strength):
    session = start(sitting, SPANISH, strength=strength)
    record = hide_all(sitting)
    assert set(record.words) <= {"AÑO", "NIÑA", "ARBOL", "MAÑANA", "PINGUINO", "CIGUEÑA"}
    person, computer = LetraplayTable(session), LetraplayTable(session, [1])
    assert not person.has_house_word(1)
    while not person.outcome:
        person.play(person.hint_job()().move) if person.to_move else computer.play(*computer.move_job()())
    (result,) = sitting.results()
    assert result.language == "es"
    assert {entry.spelling for entry in result.entries} <= set(SPANISH.split("\n"))
    assert from_document(to_document(session.record), afresh=True) == session.record
    assert sitting.play_again().record.word_list == record.word_list


def test_only_a_lists_own_language_gives_meanings(sitting):
    meanings = []
    for language in (ListLanguage.FRENCH, ListLanguage.OTHER, ListLanguage.ENGLISH):
        vocabulary = start(sitting, "pain\nchat\ncoin", language=language).vocabulary
        assert vocabulary.spelling("PAIN") == "pain"
        meanings.append(vocabulary.meaning("PAIN"))
    french, other, english = meanings
    assert ("bread" in french, other, "bread" in english) == (True, None, False)


def test_l15_three_letter_words_turn_on_short_words_and_get_no_strangers(sitting):
    session = start(sitting, "cat\ndog\npig\nhen\nfox\nowl", opponent=ALONE, strength="expert")
    record = hide_all(sitting)
    assert to_document(record)["rules"]["short_words"] is True
    assert (len(record.words), set(map(len, record.words))) == (5, {3})
    table = LetraplayTable(session)
    assert table.par_job()() < 100


def test_entries_that_fold_alike_never_share_a_game_and_both_get_their_turn(sitting):
    seen = set()
    for _game in range(12):
        entries = start(sitting, "schon\nschön\nHaus\nBaum", language=ListLanguage.OTHER).record.word_list.entries
        assert len(entries) == 3
        seen.add(entries[0].spelling)
    assert seen == {"schon", "schön"}


def test_a_list_that_will_not_do_is_refused(sitting):
    with refused("L2", "few-listed"):
        start(sitting, "apple\npear\nox")
    with refused("W1", "english-only"):
        start(sitting, "Haus\nBaum\nKatze", "wordspot", ListLanguage.OTHER)


def test_w1_wordspot_plants_the_list_and_its_words_count(sitting):
    table = WordSpotTable(
        start(sitting, "Jupiter\nice cream\nplanet", "wordspot", ListLanguage.ENGLISH, opponent=ALONE)
    )
    lines = {line.letters: line for line in table.view().board.lines_spelling({"JUPITER", "ICECREAM", "PLANET"})}
    assert len(lines) == 3
    assert table.mark(Mark.along(lines["ICECREAM"])) is None
    assert table.vocabulary.spelling("ICECREAM") == "ice cream"
