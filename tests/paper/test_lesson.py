import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import LEXICON, SEEDS, seeded
from letterfield.letraplay.faults import faults
from letterfield.letraplay.game import Game
from letterfield.letraplay.squares import bends
from letterfield.paper.lesson import plan_lesson
from letterfield.paper.order import Kind, Order, finish
from letterfield.storage.word_list import WordList

TEN = "APPLE BREAD CHAIR DANCE EAGLE FLUTE GRAPE HOUSE CAT DOG"
LONG = "ACCOMMODATE AWKWARD CEMETERY COMMITTEE CONSCIOUS DICTIONARY EMBARRASS LANGUAGE NECESSARY RESTAURANT"


def order(words="", **options):
    return Order(Kind.CLASS, words=WordList(dict.fromkeys(words.split(), "")), **options)


def lesson(words="", **options):
    return finish(plan_lesson(order(words, **options)))


def words_of(group):
    return [word.text for card in group.cards for word in card.words]


@seeded(40)
@given(
    st.lists(st.text("ABST", min_size=1, max_size=21), max_size=16),
    SEEDS,
    st.integers(1, 5),
    st.booleans(),
    st.booleans(),
)
def test_l2_l4_every_card_is_legal_and_every_word_is_used_or_named(words, seed, count, quick, zigzags):
    wanted = order(" ".join(words), seed=seed, count=count, quick=quick, level=1 + zigzags)
    made = finish(plan_lesson(wanted))
    cards = [card for group in made.groups for card in group.cards]
    assert len(cards) == max(2, count)
    assert not [fault for card in cards for fault in faults(card, wanted.rules, LEXICON)]
    assert all(len({word.text for word in card.words}) == wanted.rules.words for card in cards)
    assert set(made.bank) == {word.text for card in cards for word in card.words}
    left_out = " ".join(text for text in made.warnings if text.startswith("Left out")).replace(",", "").split()
    assert set(words) - set(made.bank) <= set(left_out)


@pytest.mark.parametrize("words", ["", TEN, LONG])
def test_partners_share_no_word_if_the_list_has_enough(words):
    made = lesson(words, count=30)
    assert all(len(set(words_of(group))) == 10 for group in made.groups)
    assert not made.warnings


def test_a_short_list_is_shared_as_little_as_can_be():
    made = lesson(" ".join(TEN.split()[:8]), count=6)
    assert [len(set(words_of(group))) for group in made.groups] == [8, 8, 8]
    assert made.warnings == ["Some partners have a word in common. To avoid that, give 10 words that fit together."]


def test_l2_familiar_words_make_up_for_too_many_short_ones():
    made = lesson("CAT DOG PIG HEN", count=4, banned=frozenset(LEXICON.hideable()[::2]))
    added = sorted(set(made.bank) - {"CAT", "DOG", "PIG", "HEN"})
    assert set(added) <= set(LEXICON.hideable()[1::2])
    assert len(made.bank) == len(added) + 4
    assert made.warnings[0].endswith(", ".join(added))


@pytest.mark.parametrize(("count", "sizes"), [(1, [2]), (2, [2]), (3, [3]), (7, [2, 2, 3])])
def test_an_odd_pupil_joins_a_pair(count, sizes):
    assert [len(group.cards) for group in lesson(count=count).groups] == sizes


def test_l5_the_teachers_words_override_the_rules_and_are_named():
    made = lesson("WENT ICE-CREAM FROMAGE PARIS TREE LAMP OX ICECREAM " + "A" * 20, count=2, quick=True)
    assert set(made.bank) == {"WENT", "ICE-CREAM", "FROMAGE", "PARIS", "TREE", "LAMP"}
    assert [text.split(": ")[1] for text in made.warnings] == [
        "OX, " + "A" * 20,
        "ICECREAM",
        "WENT, ICE-CREAM, FROMAGE, PARIS",
    ]


def test_a_foreign_list_gets_no_meanings_from_the_dictionary():
    assert lesson("PAIN FROMAGE BEURRE POMME", count=2).bank["PAIN"] == ""
    assert lesson("PAIN FROMAGE BUTTER APPLE", count=2).bank["PAIN"] == LEXICON.definition("PAIN")


def test_l3_level_2_has_zigzags():
    assert any(bends(word.squares) > 1 for card in lesson(count=3, level=2).groups[0].cards for word in card.words)


def test_l15_quick_sheets_start_as_the_game_does():
    (group,), rules = lesson(count=2, quick=True).groups, order(quick=True).rules
    assert (group.search(0, rules), group.search(1, rules)) == Game.start(rules, group.cards).searches


def test_no_bend_leaves_a_rude_word_standing_alone():
    cards = [card for group in lesson("GLASS", count=100).groups for card in group.cards]
    paths = [word.squares for card in cards for word in card.words if word.text == "GLASS"]
    assert any(map(bends, paths))
    assert not any(bends(path[1:4]) for path in paths)


def test_a_huge_list_has_its_unused_words_counted():
    (warning,) = lesson(" ".join(LEXICON.hideable()[:1000]), count=2).warnings
    assert warning.endswith(", and 790 more")
