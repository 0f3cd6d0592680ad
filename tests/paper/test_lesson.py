import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import LEXICON, SEEDS, seeded
from letterfield.core.errors import Unreadable
from letterfield.letraplay.faults import faults
from letterfield.letraplay.game import Game
from letterfield.letraplay.squares import bends
from letterfield.lexicon.entry import ListLanguage
from letterfield.paper.lesson import plan_lesson
from letterfield.paper.order import Kind, Order, finish
from paper.lists import FRENCH, PHONICS, listed

TEN = "APPLE BREAD CHAIR DANCE EAGLE FLUTE GRAPE HOUSE CAT DOG"
LONG = "ACCOMMODATE AWKWARD CEMETERY COMMITTEE CONSCIOUS DICTIONARY EMBARRASS LANGUAGE NECESSARY RESTAURANT"


def order(words="", language="en", **options):
    return Order(Kind.CLASS, words=listed(words, language), **options)


def lesson(words="", **options):
    return finish(plan_lesson(order(words, **options)))


def banked(made):
    return {entry.spelling: entry.meaning for entry in made.bank}


def words_of(group):
    return [word.text for card in group.cards for word in card.words]


@seeded(40)
@given(
    st.lists(st.text("ABST", min_size=1, max_size=21), max_size=16),
    SEEDS,
    st.integers(1, 5),
    st.booleans(),
    st.booleans(),
    st.booleans(),
    st.sampled_from(["en", "es", "other"]),
)
def test_l2_l4_every_card_is_legal_and_every_word_is_used_or_named(
    words, seed, count, quick, zigzags, junior, language
):
    words = words if language == "en" else [*words, "TOAST"]
    wanted = order(" ".join(words), language, seed=seed, count=count, quick=quick, level=1 + zigzags, junior=junior)
    made = finish(plan_lesson(wanted))
    cards = [card for group in made.groups for card in group.cards]
    assert len(cards) == max(2, count)
    assert not [fault for card in cards for fault in faults(card, made.rules, LEXICON)]
    assert all(len({word.text for word in card.words}) == made.rules.words for card in cards)
    lexicon = ListLanguage(language).lexicon()
    assert {entry.letters for entry in made.bank} - set(words) <= set(lexicon.hideable() if lexicon else ())
    assert set(banked(made)) == {word.text for card in cards for word in card.words}
    left_out = " ".join(text for text in made.warnings if text.startswith("Left out")).replace(",", "").split()
    assert set(words) - set(banked(made)) <= set(left_out)


@pytest.mark.parametrize("words", ["", TEN, LONG])
def test_partners_share_no_word_if_the_list_has_enough(words):
    made = lesson(words, count=30)
    assert all(len(set(words_of(group))) == 10 for group in made.groups)
    assert not made.warnings


def test_a_short_list_is_shared_as_little_as_can_be():
    made = lesson(" ".join(TEN.split()[:8]), count=6)
    assert [len(set(words_of(group))) for group in made.groups] == [8, 8, 8]
    assert made.warnings == ["Some partners have a word in common. To avoid that, give 10 words that fit together."]


def test_l2_familiar_words_make_up_for_too_few():
    made = lesson("CAT FROG GOAT DUCK", count=4, banned=frozenset(LEXICON.hideable()[::2]))
    added = sorted(set(banked(made)) - {"CAT", "FROG", "GOAT", "DUCK"})
    assert set(added) <= set(LEXICON.hideable()[1::2])
    assert len(made.bank) == len(added) + 4
    assert made.warnings[0].endswith(", ".join(added))


@pytest.mark.parametrize(("count", "sizes"), [(1, [2]), (2, [2]), (3, [3]), (7, [2, 2, 3])])
def test_an_odd_pupil_joins_a_pair(count, sizes):
    assert [len(group.cards) for group in lesson(count=count).groups] == sizes


def test_l5_the_teachers_words_override_the_rules_and_are_named():
    made = lesson("WENT ICE-CREAM FROMAGE PARIS TREE LAMP OX " + "A" * 20, count=2, quick=True)
    assert set(banked(made)) == {"WENT", "ICE-CREAM", "FROMAGE", "PARIS", "TREE", "LAMP"}
    assert [text.split(": ")[1] for text in made.warnings if "Did you mean" not in text] == [
        "OX, " + "A" * 20,
        "WENT, ICE-CREAM, FROMAGE, PARIS",
    ]


def test_a_short_list_gets_meanings_and_familiar_words_in_its_own_language():
    made, lexicon = lesson("PAIN FROMAGE BEURRE POMME", language="fr", count=4), ListLanguage.FRENCH.lexicon()
    assert banked(made)["PAIN"].startswith("bread")
    assert len(made.bank) > 4
    assert {entry.letters for entry in made.bank} <= set(lexicon.hideable())


def test_a_list_without_a_dictionary_gets_no_meanings_and_no_english_words():
    made = lesson("PAIN FROMAGE BEURRE POMME", language="other", count=4)
    assert banked(made) == dict.fromkeys(["BEURRE", "FROMAGE", "PAIN", "POMME"], "")
    assert "Each card has 3 words" in made.warnings[0]


def test_an_english_list_gets_the_dictionarys_meanings_and_an_inflection_says_what_it_is():
    bank = banked(lesson("PAIN FROMAGE BUTTER fed", count=2))
    assert bank["PAIN"] == LEXICON.definition("PAIN")
    assert bank["fed"].startswith("past of FEED")


def test_a_list_without_a_dictionary_and_with_no_word_that_fits_is_refused():
    with pytest.raises(Unreadable, match="3 to 19 letters"):
        lesson("es wo", language="other")


@pytest.mark.parametrize(("words", "each"), [(PHONICS, 5), ("cat dog pig hen", 3), ("cat dog", 2)])
def test_l15_three_letter_words_turn_on_short_words_and_get_no_strangers(words, each):
    made = lesson(words, count=6)
    assert (set(banked(made)), made.rules.short_words, made.rules.words) == (set(words.split()), True, each)
    assert "Short words is on" in made.warnings[0]


def test_junior_cards_have_three_words_with_their_first_letters_given_and_no_traps():
    made = lesson(PHONICS, count=30, junior=True)
    assert not made.warnings
    for group in made.groups:
        assert sorted(words_of(group)) == sorted(PHONICS.upper().split())
        assert [card.traps for card in group.cards] == [(), ()]
        assert group.search(0, made.rules).starts == {word.squares[0] for word in group.cards[1].words}


def test_entries_with_the_same_letters_are_both_used_but_never_on_one_sheet():
    made = lesson(FRENCH, language="fr", count=8, quick=True)
    assert set(banked(made)) == set(FRENCH)
    assert all([entry.letters for entry in group.bank].count("COTE") == 1 for group in made.groups)
    assert "le côté, la côte" in made.warnings[0]


def test_a_pupils_bank_has_the_partners_words_however_long_the_list():
    for group in lesson(" ".join(LEXICON.hideable()[:300]), count=31).groups:
        assert len(group.bank) == 24
        assert set(words_of(group)) <= {entry.letters for entry in group.bank}


@pytest.mark.parametrize(("words", "shown"), [("CAT DOG PIG", "cat dog pig"), ("DVD Paris tree", "DVD Paris tree")])
def test_lower_case_changes_only_a_list_that_is_all_in_capitals(words, shown):
    assert list(banked(lesson(words, count=2, junior=True, lower_case=True))) == shown.split()


def test_l3_level_2_has_zigzags():
    assert any(bends(word.squares) > 1 for card in lesson(count=3, level=2).groups[0].cards for word in card.words)


def test_l15_quick_sheets_start_as_the_game_does():
    (group,), rules = lesson(count=2, quick=True).groups, order(quick=True).rules
    assert (group.search(0, rules), group.search(1, rules)) == Game.start(rules, group.cards).searches


@pytest.mark.parametrize(("text", "language"), [("GLASS", "en"), ("PIANO", "es")])
def test_no_bend_leaves_a_rude_word_standing_alone(text, language):
    cards = [card for group in lesson(text, language=language, count=100).groups for card in group.cards]
    paths = [word.squares for card in cards for word in card.words if word.text == text]
    assert any(map(bends, paths))
    assert not any(bends(path[1:4]) for path in paths)


def test_a_huge_list_has_its_unused_words_counted():
    (warning,) = lesson(" ".join(LEXICON.hideable()[:1000]), count=2).warnings
    assert warning.endswith(", and 790 more")
