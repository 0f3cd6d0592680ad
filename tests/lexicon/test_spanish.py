"""The Spanish dictionary. The misspellings are model-written, so they are held to a threshold."""

from pathlib import Path

import pytest

from letterfield.lexicon import Dictionary, Reason, explain, open_lexicon
from letterfield.lexicon.language import SPANISH
from letterfield.lexicon.verdict import Mark

HERE = Path(__file__).parent
LEXICON = open_lexicon(SPANISH)


def lines(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def reasons(words):
    return {word: LEXICON.verdict(word).reason for word in words.split()}


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("palta aguacate choclo elote zumo alberca pileta chamarra guagua", id="regional"),
        pytest.param("guion guión solo sólo futbol fútbol vídeo video", id="variant spellings"),
        pytest.param("mochilita vaquita hormiguita cervecita perritos cochecito", id="diminutives"),
        pytest.param("lavarse irse arrepentirse", id="infinitives in -SE"),
        pytest.param("aburrido aburridas helado bebida entradas", id="participles in their own right"),
        pytest.param("espada encuesta entrevista masacre patrullas", id="nouns that the source has only as verb forms"),
        pytest.param("país desde durante bastante oeste varias estos", id="words that end like verb forms"),
    ],
)
def test_letraplay_takes(words):
    assert {word for word, reason in reasons(words).items() if reason is not Reason.OK} == set()


@pytest.mark.parametrize(
    ("form", "infinitive"),
    [
        ("comió", "COMER"),
        ("eres", "SER"),
        ("será", "SER"),
        ("íbamos", "IR"),
        ("estuviste", "ESTAR"),
        ("hubiera", "HABER"),
        ("podré", "PODER"),
        ("juegan", "JUGAR"),
        ("jugás", "JUGAR"),
        ("tenía", "TENER"),
        ("detén", "DETENER"),
        ("llegado", "LLEGAR"),
        ("dámelo", "DAR"),
        ("óyeme", "OÍR"),
        ("póntelo", "PONER"),
        ("somos", "SER"),
        ("hablarle", "HABLAR"),
        ("ambienta", "AMBIENTAR"),
    ],
)
def test_a_verb_form_is_refused_with_its_infinitive(form, infinitive):
    verdict = LEXICON.verdict(SPANISH.fold(form))
    assert (verdict.letraplay, verdict.wordspot) == (False, True)
    assert f"{form.upper()} is a form of the verb {infinitive}" in explain(verdict)


def test_the_computer_leaves_regional_and_old_verb_forms_to_players():
    unusual, usual = ["tené", "querés", "vení", "comiere", "cantaren"], ["come", "quiere", "estás", "cantaré", "tienes"]
    assert all(LEXICON.verdict(word).wordspot for word in unusual)
    assert [word for word in unusual + usual if LEXICON.is_fit(word)] == usual


def test_a_name_is_not_taken_for_a_form_of_a_rare_verb():
    assert set(reasons("luis rodrigo paula murcia esteban").values()) == {Reason.PROPER_NOUN}


def test_only_full_takes_obscure_words():
    full = open_lexicon(SPANISH, Dictionary.FULL)
    for word in ("azud", "efod", "podre"):
        assert (LEXICON.verdict(word).letraplay, full.verdict(word).letraplay) == (False, True)


def test_words_keep_their_true_spelling():
    spellings = ["árbol", "pingüino", "exámenes", "países", "año", "ano"]
    assert [LEXICON.spelling(SPANISH.fold(word)) for word in spellings] == spellings


def test_a_feminine_names_only_its_own_masculine():
    assert [LEXICON.form(word) for word in ("nueva", "línea", "libra")] == ["feminine of NUEVO", None, None]


@pytest.mark.parametrize(
    ("mark", "words"),
    [
        (
            Mark.OFFENSIVE,
            "putas jodiendo cabronas pendejos chingando maricones coños follaron cagaste culeando",
        ),
        (Mark.OFFENSIVE, "boludas mierdaaa puuuta remierda grandísimohijoputa"),
        (Mark.SENSITIVE, "coger cogió concha pollas zorra penes drogas asesinaron"),
        (None, "computadora disputa diputado cono año pollo jota fuelle maqueta zorro cojín vergüenza cálculo comer"),
    ],
)
def test_marks(mark, words):
    assert {word for word in words.split() if LEXICON.mark(word) is not mark} == set()


def test_the_word_meant_is_among_the_suggestions():
    pairs = [line.split() for line in lines(HERE / "misspellings_es.tsv")]
    missed = [typed for typed, meant in pairs if SPANISH.fold(meant) not in LEXICON.suggestions(typed)]
    assert len(missed) <= 0.04 * len(pairs), missed


def test_a_common_noun_is_not_explained_as_a_verb_with_its_letters():
    nouns = {"bala": "bullet; bale", "contrato": "contract", "ataque": "attack", "información": "information"}
    assert {word: LEXICON.translation(word) for word in nouns} == nouns
    assert not any(map(LEXICON.form, nouns))
