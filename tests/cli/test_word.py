import json

import pytest

from letterfield.cli import main


@pytest.fixture
def word(capsys):
    def run(*arguments):
        status = main(["word", *arguments])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


def test_json_has_one_object_for_each_word_in_order(word):
    status, out, err = word("eaten", " Café ", "be-bop", "--json")
    eaten, cafe, bebop = map(json.loads, out)
    assert (status, err) == (0, [])
    assert eaten.pop("definition").startswith("to ")
    assert eaten == {
        "word": "EATEN",
        "letraplay": False,
        "reason": "verb-form",
        "wordspot": True,
        "suggestions": ["EAT"],
        "spelling": "eaten",
        "base": "EAT",
        "form": "past participle of EAT",
        "mark": None,
        "fit": True,
    }
    assert (cafe["word"], cafe["letraplay"], cafe["reason"], cafe["suggestions"]) == ("CAFE", True, "ok", [])
    assert (bebop["reason"], bebop["wordspot"]) == ("hyphen", False)


def test_output_for_people(word):
    status, out, _err = word("eaten")
    assert status == 0
    assert out[0].startswith("EATEN, past participle of EAT: to ")
    assert out[1:] == ["  Letraplay: no. EATEN is a form of the verb EAT. Try EAT.", "  WordSpot: yes"]


def test_another_language_has_true_spellings_and_translations(word):
    pupil, ate = map(json.loads, word("--language", "FR", "--json", "eleve", "mangeâmes")[1])
    assert (pupil["word"], pupil["spelling"], pupil["letraplay"]) == ("ELEVE", "élève", True)
    assert "pupil" in pupil["translation"]
    assert (ate["reason"], ate["base"], ate["spelling"]) == ("verb-form", "MANGER", "mangeâmes")
    out = word("--language", "es", "comio")[1]
    assert out[0].startswith("COMIÓ, ")
    assert out[1] == "  Letraplay: no. COMIÓ is a form of the verb COMER. Try COMER."
    assert "Try PINGÜINO" in word("--language", "es", "pinguiino")[1][1]


def test_a_base_word_has_no_form(word):
    glasses = json.loads(word("glasses", "--json")[1][0])
    assert (glasses["base"], glasses["form"]) == (None, None)
    assert word("cat")[1][0] == "CAT: a furry pet that purrs"


def test_a_sensitive_word_counts_but_is_not_fit(word):
    noose = json.loads(word("noose", "--json")[1][0])
    assert (noose["letraplay"], noose["mark"], noose["fit"]) == (True, "sensitive", False)


def test_dictionary(word):
    reasons = [
        json.loads(word("zarf", "--json", "--dictionary", name)[1][0])["reason"] for name in ("everyday", "full")
    ]
    assert reasons == ["unknown", "ok"]


def test_an_offensive_word_is_refused_by_both_games(word):
    status, out, _err = word("shits", "--json")
    assert status == 0
    assert json.loads(out[0]) == {
        "word": "SHITS",
        "letraplay": False,
        "reason": "offensive",
        "wordspot": False,
        "definition": None,
        "suggestions": [],
        "spelling": "shits",
        "base": None,
        "form": None,
        "mark": "offensive",
        "fit": False,
    }
    assert word("shits")[1] == ["That word is offensive. Neither game takes it."]


@pytest.mark.parametrize("text", ["", "r2d2", "two words", "a\nb", "\x1b[2J", "кот", "\udcff"])
def test_unusable_text_is_named_and_the_rest_still_handled(word, text):
    status, out, err = word(text, "cat", "--json")
    unusable, cat = map(json.loads, out)
    assert (status, len(err)) == (2, 1)
    assert (unusable["letraplay"], unusable["wordspot"], unusable["reason"]) == (False, False, "unknown")
    assert unusable["error"]
    assert cat["letraplay"]
    assert "\x1b" not in "".join(out + err)


@pytest.mark.parametrize("arguments", [[], ["cat", "--dictionary", "huge"]])
def test_bad_arguments(word, arguments):
    status, out, err = word(*arguments)
    assert (status, out, len(err)) == (2, [], 1)


@pytest.mark.parametrize(("text", "named"), [("ice cream", "a space"), ("don't", "apostrophe"), ("r2d2", "'2'")])
def test_the_stray_character_is_named(word, text, named):
    assert named in word(text)[2][0]


def test_offensive_text_is_not_repeated(word):
    assert word("shit!") == (2, [], ["letterfield: That is not a word, and it is offensive."])
