from games import LEXICON, MISSPELT, STRICT, WORDS, piece, sheet
from letterfield.core.chance import Chance
from letterfield.letraplay.hiding import Hiding, draft_of, filled, is_complete, objections
from letterfield.letraplay.rules import Rules
from letterfield.lexicon.personal import PersonalList, Vocabulary

PLAIN = Vocabulary(LEXICON, PersonalList())


def test_l2_single_letters_are_the_traps():
    assert draft_of(iter(sheet().pieces), frozenset(), PLAIN) == sheet()


def test_l2_a_sheet_is_complete_with_all_its_words_and_traps():
    assert [is_complete(one, Rules()) for one in (sheet(), sheet(WORDS[:4]), sheet(traps=[]))] == [True, False, False]


def test_l14_declared_and_personal_words_become_house_words_only_where_needed():
    vocabulary = Vocabulary(LEXICON, PersonalList({"FORD": "", "TREE": ""}))
    pieces = map(piece, [*MISSPELT[:2], "FORD C3 D3 E3 E4"])
    assert draft_of(pieces, frozenset({"GAEM", "GONE"}), vocabulary).house_words == {"GAEM", "FORD"}


def test_pieces_that_break_a_rule_stay_loose():
    broken = ["GAEM C1 D1 E1 F1", "TR H1 H2", "T B5"]
    hiding = Hiding(Rules()).with_draft(sheet([WORDS[0], *broken[:2]], broken[2:]), LEXICON)
    assert hiding.sheets[0] == sheet(WORDS[:1], [])
    assert list(map(str, hiding.loose)) == broken
    assert len(hiding.pieces) == 4


def test_l2_a_sixth_word_stays_loose():
    hiding = Hiding(Rules()).with_draft(sheet([*WORDS, "ROSE G9 H9 I9 J9"]), LEXICON)
    assert (hiding.sheets[0], hiding.loose) == (sheet(), (piece("ROSE G9 H9 I9 J9"),))


def test_l14_strict_records_unknown_words_in_silence():
    rules = Rules(referee=STRICT)
    assert objections(sheet(MISSPELT), rules, PLAIN, judge_words=True) == []
    assert Hiding(rules).with_draft(sheet(MISSPELT), LEXICON).sheets[0] == sheet(MISSPELT, unknown=["GAEM"])


def test_handing_on_keeps_the_first_sheet_and_shows_none_of_it():
    first = Hiding(Rules()).with_draft(sheet(), LEXICON)
    second = first.handed_on()
    assert (first.last_to_hide, second.last_to_hide, second.pieces) == (False, True, ())
    assert second.with_draft(sheet(WORDS[:1]), LEXICON).sheets == (sheet(), sheet(WORDS[:1]))


def test_the_household_objects_before_the_rules_do():
    vocabulary = Vocabulary(LEXICON, PersonalList(banned=frozenset({"TREE"})))
    for judge_words, codes in ((True, ["banned-word", "unknown-word"]), (False, ["banned-word"])):
        found = objections(sheet(MISSPELT), Rules(), vocabulary, judge_words=judge_words)
        assert [fault.refusal.code for fault in found] == codes


def test_l14_filling_uses_the_personal_list_as_house_words():
    vocabulary = Vocabulary(LEXICON, PersonalList({"BLORT": ""}), hide_personal=True)
    full = filled(sheet(MISSPELT[:1], [], house=["GAEM"]), Rules(), vocabulary, Chance(1))
    assert is_complete(full, Rules())
    assert full.house_words == {"GAEM", "BLORT"}
    assert objections(full, Rules(), vocabulary, judge_words=True) == []
