from games import LEXICON
from letterfield.lexicon.personal import PersonalList, Vocabulary

RUDE = min(LEXICON.offensive_words())


def vocabulary(added=None, banned=(), **settings):
    return Vocabulary(LEXICON, PersonalList(added or {}, frozenset(banned)), **settings)


def test_adding_a_word_again_keeps_its_meaning_unless_there_is_a_new_one():
    words = PersonalList({"ZORB": "a ball", "BLORT": "old"}).adding({"ZORB": "", "BLORT": "new"})
    assert words.added == {"ZORB": "a ball", "BLORT": "new"}


def test_a_word_is_added_or_banned_but_never_both():
    banned = PersonalList({"ZORB": ""}).banning("ZORB")
    assert banned == PersonalList({}, frozenset({"ZORB"}))
    assert banned.adding({"ZORB": ""}) == PersonalList({"ZORB": ""})
    assert banned.without({"ZORB"}) == PersonalList()


def test_a_banned_word_is_barred_and_never_suggested():
    assert "TREE" in vocabulary().suggestions("TREEE")
    household = vocabulary(banned=["TREE"])
    refusal = household.bar("TREE", "W10")
    assert (refusal.rule, str(refusal)) == ("W10", "TREE is on your list of banned words.")
    assert household.bar("GAME", "W10") is None
    assert "TREE" not in household.suggestions("TREEE")


def test_an_offensive_word_is_barred_by_the_setting_and_not_repeated():
    refusal = vocabulary({RUDE: ""}).bar(RUDE, "L5")
    assert refusal.code == "offensive-word"
    assert RUDE not in str(refusal)
    assert vocabulary(family_safe=False).bar(RUDE, "L5") is None


def test_a_hyphen_on_the_list_takes_no_square():
    assert vocabulary({"ICE-CREAM": ""}).is_personal("ICECREAM")


def test_the_households_meaning_comes_before_the_dictionarys():
    household = vocabulary({"GAME": "fun", "TREE": ""})
    assert list(map(household.meaning, ["GAME", "TREE", "BLORT"])) == ["fun", LEXICON.definition("TREE"), None]


def test_the_computer_hides_personal_words_only_if_asked_and_never_barred_ones():
    familiar = LEXICON.hideable()
    added, banned = {"BLORT": "", RUDE: "", "YO-YO": ""}, ["YOYO", familiar[0]]
    assert vocabulary(added, banned).words_to_hide()[0] == []
    personal, rest = vocabulary(added, banned, hide_personal=True).words_to_hide()
    assert (personal, set(rest)) == (["BLORT"], set(familiar) - set(banned))
