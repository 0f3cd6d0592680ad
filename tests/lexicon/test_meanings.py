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
        ("FISHED", "catch food"),
        ("QUEUE", "line of people"),
        ("SCENIC", "beautiful views"),
        ("PREPAID", "in advance"),
    ],
)
def test_the_everyday_sense_is_shown(word, part):
    assert part in LEXICON.definition(word)


@pytest.mark.parametrize("word", ["FINDS", "STAYS", "UPLOADS"])
def test_the_plural_of_a_noun_made_from_a_verb_counts(word):
    assert LEXICON.verdict(word).reason is Reason.OK


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("FED", "past of FEED"),
        ("FLUNG", "past of FLING"),
        ("WAS", "past of BE"),
        ("SUNG", "past participle of SING"),
        ("EATEN", "past participle of EAT"),
        ("ARE", "present of BE"),
        ("ASKS", "present of ASK"),
        ("SENDING", "-ing form of SEND"),
        ("WOMEN", "plural of WOMAN"),
        ("BIGGER", "comparative of BIG"),
        ("HAPPIEST", "superlative of HAPPY"),
    ],
)
def test_an_inflection_says_what_it_is(word, form):
    assert LEXICON.form(word) == form
    assert LEXICON.meaning(word) == f"{form}: {LEXICON.definition(word)}"


@pytest.mark.parametrize("word", ["FEED", "BUILDING", "TIRED", "GLASSES"])
def test_a_word_with_a_meaning_of_its_own_is_not_called_a_form(word):
    assert LEXICON.form(word) is None
    assert LEXICON.meaning(word) == LEXICON.definition(word) is not None


@pytest.mark.parametrize("text", ["", "QWZX", "LONDON", "AARDWOLVES", "two words", "\udcff"])
def test_what_the_dictionary_lacks_has_no_meaning_and_is_not_fit(text):
    assert (LEXICON.form(text), LEXICON.meaning(text), LEXICON.is_fit(text)) == (None, None, False)


@pytest.mark.parametrize(
    "pair",
    [
        "NEIGHBOUR NEIGHBOR",
        "APOLOGISED APOLOGIZED",
        "LITRES LITERS",
        "TRAVELLER TRAVELER",
        "PYJAMAS PAJAMAS",
        "SCEPTIC SKEPTIC",
        "DEFENCE DEFENSE",
    ],
)
def test_british_and_american_spellings_share_a_meaning(pair):
    british, american = pair.split()
    assert LEXICON.definition(british) == LEXICON.definition(american) is not None


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("CONDENSATION", "water"),
        ("OBTUSE", "right angle"),
        ("NUMERATOR", "top"),
        ("ADVERB", "how"),
        ("PANTS", "trousers"),
    ],
)
def test_school_words_have_their_school_sense(word, part):
    assert part in LEXICON.definition(word)
    assert word in LEXICON.explained_words()


def test_every_short_word_that_the_computer_plays_has_a_written_meaning():
    short = {word for word in LEXICON.computer_words(wordspot=True) if len(word) <= 4}
    assert short - LEXICON.explained_words() == set()


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("TIMES", "multiplied"),
        ("GOODS", "sold"),
        ("SWEETS", "treats"),
        ("FLATS", "homes"),
        ("THIRDS", "three equal"),
        ("PYJAMAS", "clothes"),
    ],
)
def test_a_plural_that_its_base_does_not_explain_has_its_own_meaning(word, part):
    assert LEXICON.form(word) is None
    assert part in LEXICON.definition(word)


@pytest.mark.parametrize("word", ["HEE", "UMM", "ISM", "XIS", "BOZO", "NUKE", "HUMP", "HUMPS", "KNOB"])
def test_noises_fragments_and_slang_are_left_to_players(word):
    assert LEXICON.verdict(word).wordspot
    assert LEXICON.mark(word) is None
    assert not LEXICON.is_fit(word)
    assert word not in LEXICON.hideable()
