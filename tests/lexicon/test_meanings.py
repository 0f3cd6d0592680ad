import pytest

from letterfield.lexicon import Reason, open_lexicon

LEXICON = open_lexicon()


@pytest.mark.parametrize("word", ["HONEST", "MODEST", "REGALIA", "GAMER", "SHAMBLES"])
def test_a_word_that_only_looks_inflected_has_no_base(word):
    assert LEXICON.verdict(word).base is None


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("MODEST", "boastful"),
        ("PLAGUE", "disease"),
        ("PLAGUED", "troubling"),
        ("ROOTED", "plant"),
        ("TRACKED", "follow"),
        ("BARKED", "dog"),
        ("FISHED", "catch fish"),
        ("QUEUE", "line of people"),
        ("SCENIC", "scenery"),
        ("PREPAID", "in advance"),
    ],
)
def test_the_everyday_sense_is_shown(word, part):
    assert part in LEXICON.definition(word)


@pytest.mark.parametrize("word", ["FINDS", "STAYS", "UPLOADS"])
def test_the_plural_of_a_noun_made_from_a_verb_counts(word):
    assert LEXICON.verdict(word).reason is Reason.OK
