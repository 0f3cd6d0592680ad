import subprocess
import sys
from collections import Counter
from statistics import mean

import pytest

from games import LEXICON, STRICT
from letterfield.core.strength import STEPS, Strength
from letterfield.letraplay.computer.hiding import hide
from letterfield.letraplay.computer.hiding_cost import place_cost, word_cost
from letterfield.letraplay.computer.paths import bits_of
from letterfield.letraplay.faults import faults, unknown_words
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import SQUARES, bends
from letterfield.lexicon import Dictionary, open_lexicon

EXPERT = Strength.EXPERT
FLAGGED = LEXICON.offensive_words() | LEXICON.sensitive_words()


def texts(*sheets):
    return [word.text for sheet in sheets for word in sheet.words]


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(level=2, referee=STRICT, dictionary=Dictionary.FULL), Rules().quick()]
)
def test_l2_l3_l4_l5_every_sheet_is_legal_clean_and_repeatable(strength, rules):
    lexicon = open_lexicon(dictionary=rules.dictionary)
    for seed in range(12):
        sheet = hide(rules, strength, seed)
        assert list(faults(sheet, rules, lexicon)) == []
        assert not sheet.house_words | unknown_words(sheet, lexicon)
        assert len(set(texts(sheet)) - FLAGGED) == rules.words
        assert all(map(lexicon.definition, texts(sheet)))
    assert hide(rules, strength, seed) == sheet


def test_a_step_hides_as_the_nearest_named_strength():
    named = {hide(Rules(), strength, 7): strength for strength in Strength}
    assert [named[hide(Rules(), step, 7)] for step in STEPS] == ["easy"] * 4 + ["medium"] * 3 + ["hard"] * 3 + [
        "expert"
    ] * 2
    with pytest.raises(ValueError, match="from 1 to 12, not 13"):
        hide(Rules(), 13, 7)


def test_words_are_familiar_under_everyday_and_rarer_under_full():
    def familiar(dictionary, strength):
        words = texts(*(hide(Rules(dictionary=dictionary), strength, seed) for seed in range(20)))
        return mean(word in LEXICON.hideable() for word in words)

    assert familiar(Dictionary.EVERYDAY, EXPERT) == 1
    assert familiar(Dictionary.FULL, EXPERT) < 0.4 < familiar(Dictionary.FULL, Strength.EASY) < 1


def test_expert_hides_costlier_words_in_costlier_places_and_stays_varied():
    plain, costly = (
        [word for seed in range(100) for word in hide(Rules(), who, seed).words] for who in (Strength.MEDIUM, EXPERT)
    )
    for cost in (
        lambda word: word_cost(word.text, LEXICON.language),
        lambda word: place_cost(bits_of(word.squares), 0) / len(word.text),
    ):
        assert mean(map(cost, costly)) > mean(map(cost, plain))
    covered = Counter(square for word in costly for square in word.squares)
    assert all(5 <= covered[square] <= 60 for square in SQUARES)
    assert len({word.text for word in costly}) > 330
    assert len({len(word.text) for word in costly}) == 8
    assert 0.2 < mean(bends(word.squares) for word in costly) < 0.8


def test_l14_personal_words_come_first_as_house_words_where_needed():
    sheet = hide(Rules(referee=STRICT), EXPERT, 1, ["zorb", "ZORB", "ICE-CREAM", "EATEN", "TABLE", "AT", "R2D2"])
    assert {"ZORB", "ICECREAM", "EATEN", "TABLE"} < set(texts(sheet))
    assert {"ZORB", "EATEN"} <= sheet.house_words <= {"ZORB", "EATEN", "ICECREAM"}
    assert list(faults(sheet, Rules(), LEXICON)) == []


def test_banned_and_flagged_words_are_never_hidden():
    allowed = {"APPLE", "HORSE", "TABLE", "CHAIR", "LEMON", "TIGER"}
    banned = frozenset(LEXICON.hideable()) - allowed | {"ZORB"}
    assert set(texts(hide(Rules(), EXPERT, 0, ["ZORB", *FLAGGED], banned))) < allowed


def test_hiding_does_not_load_wordfreq():
    script = (
        "import sys; from letterfield.letraplay.computer.hiding import Rules, hide;"
        "hide(Rules(), 'expert', 0); print('wordfreq' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "False\n"
    )
