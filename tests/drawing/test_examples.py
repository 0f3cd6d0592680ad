"""Each language's examples are true by its dictionary, and spell nothing flagged."""

import pytest

from letterfield.drawing.examples import examples
from letterfield.drawing.sheet import example_shapes
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import LANGUAGES, Reason, open_lexicon, unsuitable_words
from letterfield.paper.word_kinds import alphabet_rulings, cards
from letterfield.wordspot.board import Spot
from letterfield.wordspot.screening import unsuitable_on

pytestmark = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


def test_the_referee_agrees_with_every_card(language):
    shown, verdict = examples(language), open_lexicon(language).verdict
    for word, _name, counts in cards(shown.allowed | shown.two_meanings, count=True) + cards(
        shown.refused, count=False
    ):
        assert verdict(word).letraplay == counts, word
    for kind, word in shown.refused.items():
        assert verdict(word).reason == kind.replace("verb-with-pronoun", Reason.VERB_FORM), word
    for word, _name, _counts in cards(shown.wordspot_allowed, count=True):
        assert verdict(word).wordspot, word
    assert not any(verdict(shown.refused[kind]).wordspot for kind in ("proper-noun", "brand", "abbreviation"))
    infinitive, *forms = map(verdict, shown.verb)
    assert infinitive.letraplay
    assert [(form.reason, form.base) for form in forms] == [(Reason.VERB_FORM, infinitive.word)] * 3


def test_the_pictured_words_may_be_hidden_and_are_written_as_the_dictionary_has_them(language):
    shown, lexicon = examples(language), open_lexicon(language)
    on_cover = "".join(filter(str.isupper, "".join(shown.cover_sheet)))
    on_sheet = [piece.text for piece in shown.sheet if len(piece.text) > 1]
    named = [*shown.part_and_whole, *shown.respelt, *shown.allowed.values(), *shown.two_meanings.values()]
    for word in (shown.shape, shown.word, on_cover, *on_sheet, *named):
        assert lexicon.verdict(word).letraplay, word
        assert lexicon.mark(word) is None, word
        assert word.lower() in lexicon.spellings(word)
    assert shown.part_and_whole[1].startswith(shown.part_and_whole[0])
    assert len(shown.shape) == len(shown.word) == 4
    assert {shown.word[0], shown.guesses[1]} <= set(language.consonants)


def test_the_sheet_is_legal(language):
    pieces, rules = tuple(examples(language).sheet), Rules(language=language)
    sheet = HiddenSheet(pieces[: rules.words], pieces[rules.words :])
    assert Game.start(rules, (sheet,), 0).turn == 0
    assert next(piece for piece in sheet.words if str(piece.squares[0]) == "D3").text[0] in language.consonants
    arms = {
        piece.letters[start:end]
        for piece in (*sheet.words, *example_shapes(rules))
        for start in range(len(piece.letters))
        for end in range(start + 3, len(piece.letters) + 1)
    }
    assert not arms & unsuitable_words(open_lexicon(language))


def test_the_boards_have_their_words_and_no_flagged_one(language):
    shown, lexicon = examples(language), open_lexicon(language)
    ends = (((0, 0), (3, 0)), ((0, 3), (3, 3)), ((1, 1), (4, 1)))
    on_cover = [shown.cover_board.line(Spot(*first), Spot(*last)) for first, last in ends]
    words = [line.letters for line in (shown.across, shown.long, shown.down, shown.slanting, *on_cover)]
    for word in (*words, shown.across.letters[::-1]):
        assert lexicon.verdict(word).wordspot, word
    assert not any(lexicon.verdict(shown.nonsense.letters[::way]).wordspot for way in (1, -1))
    assert [seen.word for board in (shown.board, shown.cover_board) for seen in unsuitable_on(board, lexicon)] == []


def test_l7_has_a_ruling_for_all_that_the_grid_does_to_a_spelling(language):
    rulings = " ".join(alphabet_rulings(language))
    assert ("Accents are left off" in rulings) == language.has_accents
    assert ("Ñ is a letter of its own, in group 3." in rulings) == ("Ñ" in language.alphabet)
