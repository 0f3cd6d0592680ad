from hypothesis import given
from hypothesis import strategies as st

from games import LEXICON, SEEDS, TRAPS, WORDS, refused, seeded, sheet
from letterfield.core.chance import Chance
from letterfield.letraplay.computer.hiding import fill
from letterfield.letraplay.faults import faults
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import bends

POOLS = [LEXICON.hideable()]


@seeded(60)
@given(SEEDS, st.sampled_from([1, 2]), st.sampled_from([3, 5]), st.integers(0, 3))
def test_l2_l3_l4_l5_a_filled_sheet_is_legal_and_keeps_what_was_there(seed, level, words, given_words):
    rules, begun = Rules(level=level, words=words), sheet(WORDS[:given_words], TRAPS[: given_words % 2])
    full = fill(begun, rules, POOLS, Chance(seed))
    assert list(faults(full, rules, LEXICON)) == []
    assert set(begun.pieces) <= set(full.pieces)
    assert len({word.text for word in full.words}) == words
    assert fill(begun, rules, POOLS, Chance(seed)) == full


def test_l3_level_2_uses_every_kind_of_shape():
    sheets = [fill(HiddenSheet(), Rules(level=2), POOLS, Chance(seed)) for seed in range(10)]
    assert {min(bends(word.squares), 2) for hidden in sheets for word in hidden.words} == {0, 1, 2}


def test_the_first_pool_is_used_as_far_as_the_rules_allow():
    own = ["BLORT", "ZIX", "ZAX", "AT", "R2D2", "A" * 25]
    words = {word.text for word in fill(HiddenSheet(), Rules(), [[], own, *POOLS], Chance(3)).words}
    assert words.intersection(own) in ({"BLORT", "ZIX"}, {"BLORT", "ZAX"})


def test_l4_a_sheet_without_room_is_refused():
    rows = [" ".join(["A" * 10, *(f"{column}{row}" for column in "ABCDEFGHIJ")]) for row in (2, 5, 8, 10)]
    with refused("L4", "no-room"):
        fill(sheet(rows, []), Rules(), POOLS, Chance(0))
